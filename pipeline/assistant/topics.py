"""What a buyer can ask about, one row a topic. Both readers, the buttons and the answers use it.

A member's name, in lower case, is stored and sent as its id: never change one. `keywords.cues`
gives the syntax of `words` and `hints`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum

from pipeline.assistant.answers import (
    decisions,
    finances,
    groupe,
    limits,
    niveau,
    procedures,
    registre,
    reputation,
)
from pipeline.assistant.question import Question
from pipeline.domain.conversation import Answer

_MAY = "peux/peut/puis/pouvons/dois/doit/devrais/devrait/faut/faudrait/droit/possible"
_WE = "on/je/j/nous"
_OUR = "nos/notre/mon/ma/mes"
_NEW = "nouveau/nouvel/nouvelle/autre/different/chang*/modifi*/new/updat*/another/switch*/moved"
_NIVEAUX = "eleve/critique/modere/faible/indetermine/incomplet/rouge/orange/vert/jaune/gris"
_GOODS = (
    "stock/materiel/machine/marchandise/outil/matiere/piece/palette/produit/bien/equipement/camion"
    "/remorque/conteneur/container/colis/prototype/plan/maquette/matrice/plaque/bobine/papier/fret"
    "/vehicule/caisse/rack/carton/cliche/modele/lot/composant/chargement/gabarit"
)


@dataclass(frozen=True, eq=False)
class TopicSpec:
    label: str  # on its button
    meaning: str  # for the model
    tell: Callable[[Question], Answer | Awaitable[Answer]]
    words: str  # any one of these names it
    hints: str = ""  # these count only when nothing names a topic
    covers: str = ""  # the ids of the topics that its wording often mentions in passing
    by_year: bool = False  # "et en 2023 ?" asks it again
    at_stake: bool = False  # stating it is asking for advice: "on a des moules chez eux"
    commits: bool = False  # a gel, a procédure or a cessation heads its answer
    private: bool = False  # caught by its words, and never sent to a model


class Topic(Enum):
    NIVEAU = TopicSpec(
        "Pourquoi ce niveau",
        "le niveau de risque, ses raisons, un résumé, s'il faut s'inquiéter",
        lambda q: niveau.tell_niveau(q.dossier),
        words=f"""pourquoi/comment/risque/classe*/juste _ {_NIVEAUX}, ^ pourquoi $,
        en/sont/est ils? {_NIVEAUX},
        ce/leur/le/quel/son/du niveau !de/d/du/des, niveau de/du risque, score, scoring, notation,
        la/leur/cette/sa/quelle note, mal/bien/mieux note, classement, verdict, motif, resum*,
        synthese,
        recap*, point/signal/signaux _ attention/vigilance/alerte/noir/faible/negatif/fort,
        qui cloche/coince/pese/plombe/penalise/justifie, qui ne? va pas, red flag, en bref,
        est/quoi/quel le/leur probleme/souci/hic, leur/quel/principal/principaux risque,
        m/s/nous inquieter, ^ c est grave/inquietant/risque/preoccupant, sont/est _ risque,
        en gros _ quoi, ^ plus? de? detail $, ^ explique/detaille/developpe moi? $, risk""",
        hints="""risque, niveau, grave, inquiet*, raison, expliqu*, justifi*, couleur, point,
        evaluation, probleme, souci, alarm*, preoccup*, essentiel, fragile, situation, vont bien,
        comment _ vont/portent/va, dangereux""",
    )
    SOURCES = TopicSpec(
        "Sources",
        "d'où viennent les informations, leur fiabilité, la date du dossier",
        lambda q: niveau.tell_sources(q.dossier),
        words="""source, d ou _ sor*/tien*/tire*/vien*/provien*/tenez, provenance,
        sor*/tien*/tire*/vien*/provien*/tenez/trouve*/pris _ d ou, comment _ sais/savez,
        te/vous base*/appui*/appuyez/fonde*, base/fonde sur quoi, sur quoi _ base*/repose*,
        dossier/info/information/donnee/analyse/verif* _ date*/fiable/recent/frais/fraiche/officiel,
        dossier/info/information/donnee/c _ a jour !de/d/du/cote/niveau/urssaf/avec,
        quand _ dossier/info/information/donnee/analyse,
        origine _ donnee/info*/chiffre, quel _ base/registre, ou _ trouve*/pris _ cela/info*,
        as/avez _ verifie/consulte, derniere mise a jour, pas _ verifie, date du dossier""",
        hints="fiabilite, officiel, donnee, info, information",
        covers="comptes identite signature",
    )
    CHIFFRE_D_AFFAIRES = TopicSpec(
        "Chiffre d'affaires",
        "le chiffre d'affaires (CA), les ventes",
        finances.by_year(finances.CHIFFRE_D_AFFAIRES),
        words="""chiffre d? affaire, leur/son/quel chiffre $, de chiffre $, revenu, recette,
        les/leurs/des/de vente, turnover, revenue, sales, volume d affaire/activite,
        font/fait/vendent/vendu/pesent/pese/facture*/realis*/genere*/brassent combien,
        combien _ font/vendent/vendu/facturent/realisent/pesent/generent, combien _ ont fait""",
        by_year=True,
    )
    RESULTAT = TopicSpec(
        "Résultat",
        "le résultat net, le bénéfice ou la perte, les marges, l'EBE",
        finances.by_year(finances.MARGES),
        words="""resultat, benef, benefice, beneficiaire, rentab*, profit*, marge, perte, deficit*,
        ebe, ebitda, ebit, rex, excedent*, dans le rouge/vert, a l equilibre, loss, income,
        gagn*/perd*/font/degage* _ argent/sous/fric/pognon/ble/thune, ils/elle gagnent/perdent,
        combien _ gagnent/perdent/perdu, ont _ perdu/gagne combien""",
        by_year=True,
    )
    ENDETTEMENT = TopicSpec(
        "Endettement",
        "les dettes, les capitaux propres, la solvabilité",
        finances.by_year(finances.ENDETTEMENT),
        words="""endett*, surendett*, dette, emprunt*, gearing, levier, capitaux, fonds propre,
        solvab*, insolvab*, autonomie financiere, passif, debt, equity, capitalis*,
        doivent _ banque, situation nette, des/de credit, structure financiere""",
        by_year=True,
    )
    TRESORERIE = TopicSpec(
        "Trésorerie",
        "la trésorerie, la liquidité",
        finances.by_year(finances.LIQUIDITE),
        words="""treso, tresorerie, liquidite, cash, bfr, fonds de roulement, en caisse, a sec,
        de quoi payer/tenir, court terme,
        argent _ cote/banque/disponible, disponibilites""",
        by_year=True,
    )
    COMPTES = TopicSpec(
        "Derniers comptes",
        "les comptes dans leur ensemble, leur date, leur dépôt, pourquoi ils manquent",
        finances.tell_last_comptes,
        words="""les/leurs/ses/dernier/des/ces/de/aucun/quel comptes/chiffres, ^ comptes/chiffres,
        bilan, exercice, cloture, finances, financierement, liasse, ratios, confidentiel*,
        sante/situation/etat/donnee/element/info*/indicateur financier*, comptes annuels/publie,
        depose*/publie* _ comptes, compte de resultat, accounts, financials""",
        hints="financier*, comptes, chiffres, sante",
        by_year=True,
    )
    EVOLUTION = TopicSpec(
        "Évolution",
        "l'évolution du chiffre d'affaires et du résultat sur plusieurs années",
        finances.tell_trend,
        words="""evolu*, tendance, croissance, decroissance, progress*, hausse, baisse, trajectoire,
        baissent, dynamique, s amelior*, se degrad*, se redress*, se deterior*, augment*, diminu*,
        stagn*, recul*, grossi*, grandi*, declin*, chute*, empire, trend, growth, pente,
        monte/descend/remonte !a, va/vont/etait/allai* _ mieux/pire, mieux/pire qu avant/en,
        dernieres annees, derniers exercices/bilans, annee/exercice par annee/exercice,
        par rapport _ annee/an/avant/20*, historique _ chiffre/resultat/financier/comptes,
        etai* _ avant, annees precedentes/passees, au fil des, d une annee, perte de vitesse,
        compar* _ 20*/annee/an/exercice""",
        hints="recent, stable, avant, depuis # ans, sur # ans",
        covers="chiffre_d_affaires resultat comptes annonces identite",
        by_year=True,
    )
    IDENTITE = TopicSpec(
        "Identité",
        "SIREN, forme juridique, activité, adresse, ancienneté, si elle est active ou cessée",
        lambda q: registre.tell_registre(q.facts, registre.word_identity),
        words="""siren, rcs, adresse !mail/email/e, siege, naf, ape, metier, raison sociale,
        leur/quel/d/l/son/en activite, ^ activite, forme/statut juridique/social*, anciennete,
        sont/base/situe/implante/installe/localise/domicilie/trouvent ils? ou $, localisation,
        ou _ sont/base/situe/implante/installe/trouve*/localise, quel ville/departement/region/age,
        ils/elle font/fait/fabriquent/vendent/produisent quoi, font ils quoi, que font ils,
        qu ils font/fabriquent/vendent, creation, ete/date/quand/annee/sont _ cree/fonde/creee,
        ^ cree/fonde quand/en, exist*, radie*, radiation, immatricul*, cesse, dissou*, sarl, sas,
        encore/toujours _ actif/active/ouvert/vie, sont/ont/est/a _ ferme, quel secteur/domaine,
        boite/societe/entreprise _ jeune/recente/ancienne/vieille/active, capital social,
        jeune/vieille boite/societe/entreprise, longtemps qu ils, identite, cessation d activite""",
        hints="ville, age, statut, ferme, actif, active, depuis longtemps, activite",
    )
    DIRIGEANTS = TopicSpec(
        "Dirigeants",
        "qui dirige, qui peut signer pour elle",
        lambda q: registre.tell_registre(q.facts, registre.word_dirigeants),
        words="""gerant, gerance, dirigeant, president, pdg, dg, ceo, patron, patronne, boss, dirlo,
        directeur/directrice general, le/leur/la directeur/directrice/chef $, leur direction,
        qui _ dirige*/signe/signer/pilote/preside/decide/engager, representant legal,
        qui gere _ boite/societe/entreprise, mandataire social/sociaux, a la/leur tete, signataire,
        dirige par, responsable legal, aux commandes/manettes, pouvoir de signature, fondateur,
        habilite _ signer, chef d entreprise, gouvernance""",
        hints="direction, directeur, responsable",
    )
    EFFECTIF = TopicSpec(
        "Effectif",
        "le nombre de salariés, la taille",
        lambda q: registre.tell_registre(q.facts, registre.word_effectif),
        words="""effectif, salarie, employe, emploient, emploie, collaborateur, etp, headcount,
        sont ils? combien/nombreux, combien ils? sont, taille, pme, tpe, eti, employees, staff,
        combien/nombre/beaucoup de/d personne/gens/monde/ouvrier/chauffeur, du monde,
        gros/grosse/petit/grand boite/structure/entreprise/societe""",
        hints="personnel",
    )
    TVA = TopicSpec(
        "N° de TVA",
        "le numéro de TVA",
        lambda q: registre.tell_registre(q.facts, registre.word_tva),
        words="tva, intracom*, intra com*, vat, identifiant fiscal",
    )
    LABELS = TopicSpec(
        "Labels",
        "labels et certifications (RGE, Qualiopi, ESS, Egapro, ISO…)",
        lambda q: registre.tell_registre(q.facts, registre.word_labels),
        words="""rge, qualiopi, qualibat, ess, egapro, label*, certif*, iso, iso9001, agrement,
        agree, ecovadis, rse, index _ egalite, economie sociale, accredit*""",
    )
    ETABLISSEMENT = TopicSpec(
        "Établissements",
        "ses établissements, un SIRET, s'il est ouvert",
        registre.tell_etablissement,
        words="""siret, etablissement, nic, fini*/termin* par/en #, NIC, succursale, implantations,
        combien/plusieurs/autre/nombre/leurs _ sites/agences/usines,
        site/agence/usine/depot/entrepot _ _ ouvert/ferme/actif/active/tourne/existe""",
        covers="identite",
    )
    MERE = TopicSpec(
        "Maison mère",
        "si elle a une maison mère, son groupe",
        lambda q: groupe.tell_mere(q.facts),
        words="""maison/societe mere, leur/quel/un/son/du/le/grand/gros groupe, filiale, holding,
        independant, adosse, rattache, parent, tete de groupe, appartien* _ groupe""",
    )
    ACTIONNAIRES = TopicSpec(
        "Actionnaires",
        "ses actionnaires, propriétaires, bénéficiaires effectifs",
        lambda q: groupe.tell_owners(q.facts),
        words="""qui _ derriere, actionna*, beneficiaire effectif, ubo, rbe, proprietaire, proprio,
        associes, a qui _ appartien*, appartien* a qui, detenu, detention, owner, shareholder,
        qui _ detient/possede/controle, repartition du capital, au capital""",
        covers="mere",
    )
    PROCEDURE = TopicSpec(
        "Procédures collectives",
        "sauvegarde, redressement ou liquidation, en cours ou passés, et leurs dates",
        lambda q: procedures.tell_procedures(q.facts),
        words="""rj, lj, redressement, liquidation, sauvegarde, procedure, faillite,
        depo* de/le bilan, cessation de/des paiement, tribunal, jugement, periode d observation,
        plan de continuation/cession, insolven*, bankrupt*, receivership""",
        hints="judiciaire, difficulte, juridique*, depuis quand",
        covers="annonces",
    )
    ANNONCES = TopicSpec(
        "Annonces légales",
        "ses annonces légales au BODACC (ventes, fusions, modifications)",
        lambda q: procedures.tell_annonces(q.facts),
        words="""annonces, annonce legale, derniere annonce, bodacc, publication, rachat, rachete,
        fusion*, historique legal/juridique, evenement, demenag*, fonds de commerce, greffe""",
        hints="historique, publie",
    )
    SANCTIONS = TopicSpec(
        "Sanctions",
        "sanctions, gel des avoirs, correspondance de nom sur une liste",
        reputation.tell_sanctions,
        words="""sanction*, gel, gele, ofac, embargo, liste noire, blacklist*, black list*, sdn,
        sur _ liste, correspondance, criblage, screening, terroris*, blanchiment, lcb, frozen,
        quel liste, vrai/faux positif""",
        hints="russie, russe, iran, compliance, conformite, liste, homonym*, match",
        commits=True,
    )
    PRESSE = TopicSpec(
        "Presse",
        "la presse, l'actualité, la réputation",
        lambda q: reputation.tell_presse(q.facts),
        words="""presse, actu, actualite, article, journal, journaux, news, reputation, scandale,
        media, buzz, polemique, parle*/dit _ d eux, parler d eux, mauvaise pub""",
        hints="rumeur, greve",
    )
    DEPENDANCE = TopicSpec(
        "Taux de dépendance",
        "la part des achats de l'acheteur dans le CA du fournisseur",
        finances.tell_dependance,
        words=f"""dependan*, dependent, on/nous _ pese/pesons/peserait/represent*, notre part/poids,
        part/pourcentage/pourcent/poids de/dans/sur leur, gros client pour/chez,
        {_WE} _ prend*/prenons/pris/achet*/depens*/confi* _ €, {_WE} leur/lui _ _ € _ an/annee/mois,
        {_WE} _ fait/fais/faisons/command*/passe/est _ € _ eux/an/annee/mois/annuel*,
        achat/depense/budget/volume/spend _ _ €, € _ achat/depense, € par an/mois _ eux,
        {_WE} leur/lui achet*/prend/prends/prenons !combien""",
        hints="€ par/l/a _ an/annee/mois/trimestre/semaine",
        covers="chiffre_d_affaires niveau evolution not_held",
        at_stake=True,
    )
    CREANCE = TopicSpec(
        "Déclarer une créance",
        "l'argent qu'il doit à l'acheteur (avoir, acompte déjà versé) : déclaration, délai, "
        "mandataire",
        procedures.tell_creance,
        words=f"""creance, creancier, forclusion, forclos, mandataire, liquidateur, declarer,
        administrateur judiciaire, declaration, date limite/butoir, nous/me doi*/devai*,
        un/notre/nos/mon/des/l avoir/avoirs _ €/eux/attente/cours, trop percu/verse, rembours*,
        recuper*/revoir/perdu/perdre _ acompte/argent/avance/sous/somme/avoir/€/fonds/du,
        a/ai/avons/avait _ verse/paye _ acompte/avance, acompte _ deja verse/paye,
        loupe/rate/depasse/manque/passe/hors _ delai, delai _ passe/depasse/expire/ecoule,
        {_OUR} argent""",
        hints="delai, trop tard, echeances, jusqu a quand, administrateur, combien de temps",
        covers="procedure next_steps acompte paiement",
        at_stake=True,
    )
    BIENS = TopicSpec(
        "Récupérer vos biens",
        "les biens de l'acheteur restés chez lui (outillage, stock, palettes)",
        procedures.tell_revendication,
        words=f"""moule, outillage, revendi*, reserve de propriete, nous appartien*, consignation,
        {_OUR} {_GOODS}, {_GOODS} _ a nous, recuper*/reprendre/rapatrier/prete/confie _ {_GOODS},
        {_GOODS} _ _ bloque/coince/retenu/stocke/entrepose/immobilise/prete/depot,
        {_GOODS} _ _ chez eux, {_GOODS} _ dans/sur leur""",
        covers="procedure next_steps",
        at_stake=True,
    )
    RESILIATION = TopicSpec(
        "Résilier",
        "résilier, annuler une commande, réduire ou cesser la relation, le sort du contrat",
        procedures.tell_resiliation,
        words="""resili*, rompre, rupture !de, dereferenc*, preavis, desengag*, terminate,
        reduire/couper/baisser/diminuer _ commande/volume/achat, changer de fournisseur,
        arret*/annul*/casser/stopp*/denonc*/suspendre/rupture _ contrat/commande/relation/marche,
        separer/debarrasser/passer d eux, sortir/fin _ contrat/relation, les quitter/lacher/virer,
        arreter/cesser de _ travailler/bosser/commander, oblige/tenu _ continuer/honorer/poursuivre,
        contrat _ continue/tient/valable/caduc/devient, devient _ contrat, mise en demeure""",
        covers="evolution procedure next_steps signature",
        at_stake=True,
        commits=True,
    )
    SIGNATURE = TopicSpec(
        "Puis-je signer ?",
        "un avis pour commander, signer, renouveler, référencer, lui faire confiance",
        decisions.tell_signature,
        words=f"""signer, signe, signons, signerai*, signeriez, engager, engage, renouvel*,
        reconduire, reconduction, referencer, referencement, contractualis*, prolonger, attribuer,
        contrat/marche/engagement/partir/partenariat _ _ ans/pluriannuel/terme/duree, sign,
        travailler/bosser/continuer/traiter/partir/travaille/continue _ avec eux/ce/cette,
        {_MAY} _ commander/foncer/retenir/referenc*/consulter/garder/choisir, y aller, feu vert,
        pass*/lanc*/valid*/envoyer _ commande, leur confier/commander, no go, go ou, confiance,
        sont/est _ fiable/solide/serieux/serieuse/sain/safe, ^ fiable/solide/serieux,
        bon/bonne boite/fournisseur, les recommand*/conseill*, {_WE} les garde/retien*/reference""",
        hints="""ton/votre avis, en pense*, conseill*, recommand*, contrat, commande, fiable,
        solide, appel d offre, y vais/va, accepte*, raisonnable, prudent""",
        covers="niveau next_steps",
        commits=True,
    )
    ACOMPTE = TopicSpec(
        "Verser un acompte ?",
        "un avis sur un acompte ou un paiement d'avance, pas encore versé",
        decisions.tell_acompte,
        words="""acompte, arrhes, d/une/l/en avance, prepai*, prepay*, avancer _ €/pourcent/argent,
        pourcent/moitie/tiers/€/totalite/tout/paiement/payer/paye _ a la commande/signature,
        pourcent/moitie/tiers/pay*/paie*/regl*/verse* _ avant _ livr*/demarr*/commenc*/product*,
        veulent/demandent/reclament/exigent/veut/demande/reclame/exige _ pourcent/moitie,
        paye/regle avant, deposit, upfront, pro forma, proforma, down payment""",
        covers="signature next_steps niveau paiement dependance",
        at_stake=True,
        commits=True,
    )
    PAIEMENT = TopicSpec(
        "Puis-je payer ?",
        "s'il peut ou doit payer une facture, ou bloquer un paiement",
        decisions.tell_paiement,
        words=f"""{_MAY} _ payer/regler/virer/verser, {_WE} les/leur/la/le? paie/paye/regle/vire,
        en paiement/reglement, bon a payer, payer/regler _ facture/solde, les payer/regler,
        bloqu*/suspend*/lanc*/valid*/liber*/debloqu*/retenir/faire/fais _ paiement/virement,
        bloqu*/suspend*/lanc*/valid*/liber*/debloqu* _ reglement/facture, pay,
        facture _ _ echeance/echue/payer/regler/attente/souffrance, continu*/arret* _ payer,
        virement/paiement/reglement _ part/partir/prevu/programme/autorise/interdit""",
        hints="facture, paiement, payer, virement, reglement",
        covers="signature next_steps",
        at_stake=True,
        commits=True,
    )
    NEXT_STEPS = TopicSpec(
        "Que faire ?",
        "que faire maintenant, quelles précautions, un plan B, une commande en cours",
        decisions.tell_next_steps,
        words=f"""{_WE} _ fait/fais/faire quoi, que _ faire, que fait on, quoi faire, demarche,
        qu est ce qu/que {_WE} _ fait/fais/faire/risque, marche/conduite a suivre/tenir, plan b,
        commande en cours, second/deuxieme/double/autre source/sourcing/fournisseur, alternative,
        precaution, se/me/nous proteger/couvrir/premunir, securiser, prochaine etape, backup,
        conseill*/recommand*/preconis*/suggere*/ferais quoi, que/qu _ conseill*/recommand*/ferais,
        quel _ garantie/mesure/action/recommandation/conseil/option/clause, plan d action,
        solution de repli/secours, les remplacer, {_WE} risque quoi, consequence, impact _ nous""",
        hints="et maintenant, reagir, garantie, implique, change quoi",
        covers="procedure niveau",
        commits=True,
    )
    VEILLE = TopicSpec(
        "Faut-il le surveiller ?",
        "s'il est utile de le surveiller (un avis, pas l'action)",
        lambda q: decisions.tell_veille_advice(q.dossier),
        words="""faut/faudrait/dois/doit/devr*/conseill*/recommand*/merit* _ _ surveill*/veille,
        vaut/utile/necessaire/pertinent/prudent/interet/pense*/avis/sert _ _ surveill*/veille,
        faudrait/devrait/faut il/on? pas _ _ surveill*/veille,
        surveill*/veille _ utile/necessaire/sert/idee/vaut/justifi*/impose, a surveiller,
        on/je les/le/la surveille, on/je les/le/la met/mets _ surveillance/veille""",
        covers="signature niveau next_steps",
        commits=True,
    )
    FORECAST = TopicSpec(
        "Va-t-il tenir ?",
        "une prévision : va-t-il faire faillite, tenir, s'en sortir",
        lambda q: decisions.tell_future(q.dossier),
        words="""couler, coulent, probabilite, perenn*, defaillance, cle/clef sous la porte, avenir,
        vont/va/peuvent/peut/pourrai*/risque*/chance _ faillite/fermer/tenir/disparaitre/survivre,
        vont/va/peuvent/pourrai*/risque*/chance _ depo* de/le bilan, tiendr*, s en sort*, viable,
        risque*/vont/va/finir* _ liquidation/defaut/redressement, passe* l annee/hiver, pronostic,
        seront/sera/existeront _ encore/toujours, prevision*, predi*, perspective, bust,
        encore/toujours la dans, l an/annee prochain""",
        covers="procedure niveau identite comptes",
        commits=True,
    )
    RIB = TopicSpec(
        "Changement de RIB",
        "un RIB, un IBAN, un changement de banque ou de compte à payer",
        lambda _: limits.RIB,
        words=f"""rib, iban, code/leur/le bic/swift, domiciliation, affacturage, factoring,
        un/le/leur/au factor, coordonnee/compte/reference/info*/detail/donnee/identite bancaire,
        {_NEW} de/leur/d/un? banque/bank/banks/banking/coordonnees, {_NEW} _ bancaire,
        {_NEW} de/leur/un? compte/account !rendu/de/manager, etablissement bancaire,
        banque/compte/coordonnees/bank/account _ chang*/cloture/different/moved/closed,
        pay*/paie*/vir*/regl*/vers*/wire/transfer*/send _ _ sur/vers/to/into _ compte/account,
        numero de compte, bank/banking/payment/wire/account/remittance detail/info*/instruction,
        bank account, account number, sort code, compte/banque _ etranger,
        coordonnee de paiement, {_NEW} beneficiary/payee, beneficiary/payee detail/account/name,
        redirect*/redirig*/rerout*/divert* _ pay*/paiement/virement/reglement/fund/money,
        pay*/paie*/virement/fund/money _ elsewhere/ailleurs""",
        covers="etablissement comptes signature paiement next_steps niveau identite",
        at_stake=True,
        commits=True,
        private=True,
    )
    CASIER = TopicSpec(
        "Casier judiciaire",
        "le passé pénal d'une personne",
        lambda _: limits.CRIMINAL_RECORD,
        words="""casier, condamn*, prison, taule, penal, penalement, antecedent, en examen, escroc,
        garde a vue, escroquerie, passe judiciaire, ete poursuivi, avec/a la justice, abus de bien,
        interdi* de gerer, criminal, convict*, jail, arrested, incarcer*, inculp*""",
        covers="dirigeants procedure",
        private=True,
    )
    ATTESTATIONS = TopicSpec(
        "URSSAF et assurances",
        "s'il est à jour de l'URSSAF, des impôts, de ses assurances",
        lambda _: limits.URSSAF,
        words="""urssaf, msa, cotisation, impot, fisc, fiscalement, en regle, assurance !credit,
        dette/charge/situation/regularite/obligation fiscal*/social*, sont/est/bien _ assure,
        decennale, rc pro, responsabilite civile, travail dissimule/illegal, au noir, insur*,
        attestation/obligation de vigilance, leurs charges""",
    )
    SECTEUR = TopicSpec(
        "Comparaison au secteur",
        "ce qui est normal dans son secteur",
        lambda _: limits.SECTOR,
        words="""normal/courant/habituel/classique/frequent dans/pour _ secteur/metier/btp/le/la/l,
        rapport/compar*/face/moyenne/norme/reste _ secteur/marche/concurren*/profession/branche,
        sectoriel*, benchmark, la moyenne/norme, bien/bon/beaucoup/eleve _ pour/dans _ secteur""",
        hints="normal, secteur",
        covers="identite niveau resultat endettement evolution not_held",
    )
    NOT_HELD = TopicSpec(
        "Hors de mes sources",
        "tout autre fait sur lui : retards de paiement, cotation, litiges, clients, prix, "
        "qualité, contacts, salaires, achats passés de l'acheteur",
        lambda _: limits.NOT_IN_SOURCES,
        words="""retard de paiement/livraison, bon/mauvais payeur, impaye, proces, litige, cotation,
        delai _ paiement/reglement/livraison/fabrication, paient/payent/livrent, contentieux,
        qualite, banque de france, bdf, fiben, coface, ellisphere, altares, creditsafe, prud hom*,
        conciliation, mandat ad hoc, leurs/principaux/gros/quels/autres clients/concurrents,
        leurs fournisseurs/references/traitants, prix, tarif, catalogue, telephone, site web,
        site internet, leur/un contact/mail/email/commercial/tel, adresse mail/email, salaire,
        remuner*, combien _ gagne/touche, gagne/touche combien, carnet de commande, carbone, co2,
        combien _ leur _ achete/commande/paye, combien _ depense, leur a/avons achete combien,
        avis client/google, capacite de production, part de marche, horaire, brevet, export*""",
        covers="dirigeants resultat signature",
    )
    HELP = TopicSpec(
        "Aide",
        "ce que l'assistant sait faire",
        lambda _: limits.HELP,
        words="""^ aide/help $, sais/peux/savez/pouvez tu/vous? faire quoi, te/vous demander $,
        que sais/peux/savez/pouvez tu/vous faire, que tu/vous sais/peux/savez/pouvez faire,
        te/vous demander quoi, comment _ marche/fonctionne*/utilis*, sers a quoi, a quoi _ sers,
        mode d emploi, tes/vos fonction*/commandes/capacites, qui es tu, es qui, te/vous poser $""",
        covers="next_steps",
    )

    @property
    def id(self) -> str:
        return self.name.lower()

    @property
    def spec(self) -> TopicSpec:
        return self.value


TOPICS = {topic.id: topic for topic in Topic}
