"""A page of the registry's results, typed. Almost any value can be null."""

import re

from pydantic import Field

from pipeline.sources.reply import Siren, SourceReply

# A short reply leaves out all of these together.
_FULL_REPLY = ("dirigeants", "complements", "tva")


class EtablissementRow(SourceReply):
    siret: str | None = None
    etat_administratif: str | None = None
    date_fermeture: str | None = None
    adresse: str | None = None
    code_postal: str | None = None
    libelle_commune: str | None = None
    libelle_commune_etranger: str | None = None
    departement: str | None = None
    nom_commercial: str | None = None
    liste_enseignes: list[str | None] | None = None

    @property
    def is_whole(self) -> bool:
        """Its two kinds of trade name, which are screened, come together."""
        return len({"nom_commercial", "liste_enseignes"} & self.model_fields_set) != 1


class DirigeantRow(SourceReply):
    """A person has a `nom`, and a company a `denomination`."""

    nom: str | None = None
    prenoms: str | None = None
    denomination: str | None = None
    siren: str | None = None
    qualite: str | None = None
    date_de_naissance: str | None = None
    annee_de_naissance: str | None = None

    @property
    def is_auditor(self) -> bool:
        role = (self.qualite or "").lower()
        return bool(re.search("(commissaire aux|contrôleur des) comptes", role))

    @property
    def is_whole(self) -> bool:
        """It can be screened, and is known to be a liquidator or not."""
        named = bool(self.denomination or (self.nom and self.prenoms is not None))
        return self.is_auditor or (named and "qualite" in self.model_fields_set)


class Complements(SourceReply):
    est_rge: bool | None = None
    est_qualiopi: bool | None = None
    est_ess: bool | None = None
    egapro_renseignee: bool | None = None


class Figures(SourceReply):
    ca: float | None = None
    resultat_net: float | None = None


class EntrepriseRow(SourceReply):
    siren: Siren
    nom_complet: str | None
    etat_administratif: str | None
    nom_raison_sociale: str | None = None
    sigle: str | None = None
    siren_conserve: str | None = None
    statut_diffusion: str | None = None
    date_creation: str | None = None
    date_fermeture: str | None = None
    nature_juridique: str | None = None
    activite_principale: str | None = None
    activite_principale_naf25: str | None = None
    categorie_entreprise: str | None = None
    tranche_effectif_salarie: str | None = None
    annee_tranche_effectif_salarie: str | None = None
    nombre_etablissements_ouverts: int | None = None
    siege: EtablissementRow | None = None
    matching_etablissements: list[EtablissementRow] | None = None
    dirigeants: list[DirigeantRow] | None = None
    complements: Complements | None = None
    finances: dict[str, Figures | None] | None = None
    tva: list[str | None] | None = None

    @property
    def is_whole(self) -> bool:
        """Nothing that the level depends on is missing, the state aside."""
        values: list[object] = [self.nom_complet, self.date_creation, self.nature_juridique]
        if not self.model_fields_set.isdisjoint(_FULL_REPLY):
            values += (self.dirigeants is not None, self.siege and self.siege.is_whole)
        if self.complements or "activite_principale" in self.model_fields_set:
            values.append(self.activite_principale or self.activite_principale_naf25)
        return all(values) and all(row.is_whole for row in self.dirigeants or ())


class PageRow(SourceReply):
    results: list[EntrepriseRow]
    total_results: int = Field(ge=0)
