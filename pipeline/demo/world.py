"""A fictional world, held as the rows that the public sources would send."""

import json
from collections import defaultdict
from datetime import date
from functools import cache
from typing import Any

from stdnum import luhn

from pipeline.demo.abroad import Abroad, Json
from pipeline.text.folding import split_words

# Lists that held less would be refused as cut. Ships fill them, as they cost nothing to index.
LISTED_PERSONS, GEL_SHIPS, OFAC_SHIPS, UK_SHIPS = 500, 2_600, 3_500, 3_000
LABELS = ("est_rge", "est_qualiopi", "est_ess", "egapro_renseignee")


def with_check_digit(digits: str) -> str:
    return digits + str(luhn.calc_check_digit(digits))


def compute_tva(siren: str) -> str:
    return f"FR{(12 + 3 * (int(siren) % 97)) % 97:02d}{siren}"


def _etablissement(siren: str, position: int, town: str, postcode: str) -> Json:
    return {
        "siret": with_check_digit(f"{siren}{position:04d}"),
        "adresse": f"{position} RUE DE L'EXEMPLE {postcode} {town}",
        "code_postal": postcode,
        "libelle_commune": town,
        "departement": postcode[:2],
        "etat_administratif": "A",
    }


@cache
def _list_filler_gels() -> tuple[Json, ...]:
    person = {
        "PRENOM": {"Prenom": "Zzqw"},
        "DATE_DE_NAISSANCE": {"Jour": "01", "Mois": "01", "Annee": "1901"},
        "IDENTIFICATION": {"Identification": "FICTIF", "Commentaire": "Numéro fictif"},
    }
    ship = {"ALIAS": {"Alias": "ZZQV"}}
    kinds = [("Personne physique", person)] * LISTED_PERSONS + [("Navire", ship)] * GEL_SHIPS
    return tuple(
        {
            "IdRegistre": number,
            "Nature": nature,
            "Nom": f"WKFJ{number}",
            "RegistreDetail": [{"TypeChamp": k, "Valeur": [v]} for k, v in details.items()],
        }
        for number, (nature, details) in enumerate(kinds, 1)
    )


class World:
    """Keyword arguments override a row's fields, under the names that the source gives them."""

    def __init__(self, today: date) -> None:
        self.today = today
        self.entreprises: dict[str, Json] = {}
        self.index: defaultdict[str, set[str]] = defaultdict(set)
        self.etablissements: dict[str, Json] = {}
        self.annonces: defaultdict[str, list[Json]] = defaultdict(list)
        self.bilans: defaultdict[str, list[Json]] = defaultdict(list)
        self.gels = list(_list_filler_gels())
        self.ofac: list[str] = []
        self.uk: list[str] = []
        self.articles: list[Json] = []
        self.meres: dict[str, str] = {}
        self.abroad = Abroad()
        self.gels_version = 0
        self._annonce_count = 0

    def add_entreprise(
        self, name: str, town: str = "NANTES", postcode: str = "44000", **fields: Any
    ) -> str:
        """Gives its SIREN, which begins with 000 as no real one does."""
        siren = with_check_digit(f"000{len(self.entreprises) + 1001:05d}")
        siege = _etablissement(siren, 1, town, postcode)
        president = {"nom": "FICTIF", "prenoms": "DIRIGEANT", "qualite": "Président de SAS"}
        row = {
            "siren": siren,
            "nom_complet": name,
            "nom_raison_sociale": name,
            "etat_administratif": "A",
            "statut_diffusion": "O",
            "nature_juridique": "5710",
            "activite_principale": "25.62B",
            "section_activite_principale": "C",
            "tranche_effectif_salarie": "12",
            "annee_tranche_effectif_salarie": str(self.today.year - 2),
            "categorie_entreprise": "PME",
            "date_creation": "1998-03-02",
            "nombre_etablissements_ouverts": 1,
            "siege": siege,
            "dirigeants": [president | {"type_dirigeant": "personne physique"}],
            "finances": None,
            "tva": [compute_tva(siren)],
            "complements": dict.fromkeys(LABELS, False),
        } | fields
        self.entreprises[siren] = row
        self.etablissements[siege["siret"]] = siege
        for word in split_words(f"{row['nom_complet']} {siege['adresse']}"):
            self.index[word].add(siren)
        return siren

    def add_etablissement(self, siren: str, **fields: Any) -> str:
        row = _etablissement(siren, 2, "ANGERS", "49000") | fields
        self.etablissements[row["siret"]] = row
        return str(row["siret"])

    def add_bilan(self, siren: str, year: int, ca: int, net: int, **fields: Any) -> None:
        ebe = net + ca * 6 // 100
        row = {
            "siren": siren,
            "date_cloture_exercice": f"{year}-12-31",
            "type_bilan": "C",
            "confidentiality": "Public",
            "chiffre_d_affaires": ca,
            "marge_brute": ca * 6 // 10,
            "ebe": ebe,
            "ebit": net + ca // 50,
            "resultat_net": net,
            "marge_ebe": round(100 * ebe / ca, 3) if ca else None,
            "ratio_de_liquidite": 215.4,
            "autonomie_financiere": 44.2,
            "taux_d_endettement": 38.5,
        }
        self.bilans[siren].append(row | fields)

    def add_healthy(self, name: str, *place: str, ca: int = 4_200_000, **fields: Any) -> str:
        """A company with five years of sound, growing accounts."""
        siren = self.add_entreprise(name, *place, **fields)
        for years_back in range(5):
            turnover = round(ca * 0.94**years_back)
            self.add_bilan(siren, self.today.year - 1 - years_back, turnover, turnover // 20)
        return siren

    def add_annonce(self, siren: str, family: str, published_on: date, **fields: Any) -> str:
        """Gives its id. A dict is sent as JSON inside a string, as BODACC does."""
        self._annonce_count += 1
        annonce_id = f"A{published_on.year}0001{self._annonce_count}"
        spaced = f"{siren[:3]} {siren[3:6]} {siren[6:]}"
        name = self.entreprises[siren]["nom_complet"]
        person = {"denomination": name, "numeroImmatriculation": {"numeroIdentification": spaced}}
        row = {
            "id": annonce_id,
            "dateparution": published_on.isoformat(),
            "typeavis": "annonce",
            "familleavis": family,
            "registre": [siren, spaced],
            "commercant": name,
            "tribunal": "Greffe du Tribunal de Commerce fictif",
            "listepersonnes": {"personne": person},
            "url_complete": "https://www.bodacc.fr/pages/annonces-commerciales-detail/"
            f"?q.id=id:{annonce_id}",
        } | fields
        if family == "modification":
            row.setdefault("modificationsgenerales", {"descriptif": "Modification du capital."})
        self.annonces[siren].append(
            {name: json.dumps(v) if isinstance(v, dict) else v for name, v in row.items()}
        )
        return annonce_id

    def add_jugement(self, siren: str, nature: str, published_on: date, details: str = "") -> str:
        jugement = {
            "type": "initial",
            "nature": nature,
            "date": date.fromordinal(published_on.toordinal() - 10).isoformat(),
            "complementJugement": details
            or f"{nature}, désignant mandataire judiciaire SELARL MANDATAIRE FICTIF "
            "1 rue de l'Exemple 44000 Nantes. Les créances sont à déclarer dans les deux mois.",
        }
        return self.add_annonce(siren, "collective", published_on, jugement=jugement)

    def add_gel(self, name: str, siren: str | None = None, **fields: Any) -> Json:
        self.gels_version += 1
        value = {"Identification": f"SIREN {siren}", "Commentaire": "Immatriculée au RCS"}
        entry = {
            "IdRegistre": 901_200 + self.gels_version,
            "Nature": "Personne morale",
            "Nom": name,
            "RegistreDetail": [{"TypeChamp": "IDENTIFICATION", "Valeur": [value]}] if siren else [],
        } | fields
        self.gels.append(entry)
        return entry

    def add_article(self, title: str, seen_on: date) -> None:
        """It is found by the words of its title."""
        self.articles.append(
            {
                "title": title,
                "url": f"https://presse.example/{len(self.articles) + 1}",
                "domain": "presse.example",
                "seendate": f"{seen_on:%Y%m%d}T080000Z",
                "language": "French",
            }
        )
