"""Countries whose register is not read: the buyer gets its link, and the papers to ask for."""

from pipeline.domain.etranger import Registre
from pipeline.sources.countries.country import Country, PaperWording


def _describe(
    code: str, name: str, site: str, extract: str, *, tax: str = "", solvency: str = ""
) -> Country:
    """The last three are the local name of each paper, or of who issues it."""
    papers = {
        PaperWording(
            f"Extrait du registre ({extract}) de moins de trois mois",
            f"a register extract ({extract}) under three months old",
        ): extract,
        PaperWording(
            f"Attestation de régularité fiscale ({tax})", f"a certificate of no tax arrears ({tax})"
        ): tax,
        PaperWording(
            f"Attestation d'absence de procédure ({solvency})",
            f"a certificate that no proceedings are open against you ({solvency})",
        ): solvency,
    }
    named = tuple(paper for paper, local_name in papers.items() if local_name)
    return Country(code=code, registre=Registre(nom=name, site=site), papers=named)


LINK_ONLY = (
    _describe(
        "AT",
        "Firmenbuch",
        "https://justizonline.gv.at/jop/web/firmenbuchabfrage",
        "Firmenbuchauszug",
        tax="Unbedenklichkeitsbescheinigung",
    ),
    _describe(
        "BE",
        "Banque-Carrefour des Entreprises",
        "https://kbopub.economie.fgov.be/kbopub/zoeknummerform.html",
        "BCE/KBO",
        tax="SPF Finances, ONSS",
        solvency="RegSol",
    ),
    _describe(
        "CA",
        "Registres d'entreprises du Canada",
        "https://ised-isde.canada.ca/cbr-rec/",
        "certificate of status",
    ),
    _describe(
        "CH",
        "Zefix",
        "https://www.zefix.ch/",
        "Handelsregisterauszug",
        solvency="Betreibungsregisterauszug",
    ),
    _describe(
        "CN",
        "Système national d'information sur les entreprises (GSXT)",
        "https://www.gsxt.gov.cn/",
        "business licence",
    ),
    _describe(
        "DE",
        "Handelsregister",
        "https://www.handelsregister.de/",
        "Handelsregisterauszug",
        tax="Bescheinigung in Steuersachen",
        solvency="Negativbescheinigung des Insolvenzgerichts",
    ),
    _describe("DK", "CVR", "https://datacvr.virk.dk/", "CVR", tax="serviceattest"),
    _describe(
        "EE",
        "e-Äriregister",
        "https://ariregister.rik.ee/",
        "registrikaart",
        tax="maksuvõlgade puudumise tõend",
    ),
    _describe(
        "ES",
        "Registro Mercantil",
        "https://sede.registradores.org/",
        "nota informativa mercantil",
        tax="certificado de estar al corriente",
        solvency="Registro Público Concursal",
    ),
    _describe(
        "FI", "YTJ", "https://tietopalvelu.ytj.fi/", "kaupparekisteriote", tax="verovelkatodistus"
    ),
    _describe(
        "HK",
        "Companies Registry",
        "https://www.e-services.cr.gov.hk/",
        "certificate of continuing registration",
    ),
    _describe("HU", "Cégjegyzék", "https://www.e-cegjegyzek.hu/", "cégkivonat", tax="adóigazolás"),
    _describe(
        "IN", "Ministry of Corporate Affairs", "https://www.mca.gov.in/", "company master data"
    ),
    _describe(
        "IT",
        "Registro Imprese",
        "https://www.registroimprese.it/",
        "visura camerale",
        tax="DURC, certificato di regolarità fiscale",
        solvency="certificato di vigenza",
    ),
    _describe(
        "LU",
        "Registre de commerce et des sociétés",
        "https://www.lbr.lu/",
        "RCS",
        tax="ACD, AED, CCSS",
        solvency="REGINSOL",
    ),
    _describe(
        "MA",
        "Registre du commerce (OMPIC)",
        "https://www.directinfo.ma/",
        "modèle J",
        tax="DGI, CNSS",
    ),
    _describe(
        "NL",
        "KVK",
        "https://www.kvk.nl/zoeken/",
        "KVK-uittreksel",
        tax="verklaring betalingsgedrag",
        solvency="Centraal Insolventieregister",
    ),
    _describe(
        "PT",
        "Registo Comercial",
        "https://publicacoes.mj.pt/",
        "certidão permanente",
        tax="certidão de não dívida",
    ),
    _describe(
        "RO",
        "Registrul Comerțului",
        "https://www.onrc.ro/",
        "certificat constatator",
        tax="certificat de atestare fiscală",
    ),
    _describe(
        "SE",
        "Bolagsverket",
        "https://foretagsinfo.bolagsverket.se/",
        "registreringsbevis",
        tax="Skatteverket",
        solvency="konkursfrihetsbevis",
    ),
    _describe("SK", "Obchodný register", "https://www.orsr.sk/", "výpis z obchodného registra"),
    _describe(
        "TN",
        "Registre national des entreprises",
        "https://www.registre-entreprises.tn/",
        "RNE",
        tax="DGI, CNSS",
    ),
    _describe(
        "TR",
        "Ticaret Sicili",
        "https://www.ticaretsicil.gov.tr/",
        "faaliyet belgesi",
        tax="vergi borcu yoktur yazısı",
    ),
    _describe(
        "US",
        "Registre de l'État d'immatriculation",
        "https://www.nass.org/business-services/corporate-registration",
        "certificate of good standing",
    ),
)
