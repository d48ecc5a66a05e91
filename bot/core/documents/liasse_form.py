"""« Saisir la liasse »: the fewest amounts that give the card's ratios, for both régimes."""

from datetime import date

from bot.conversation.form import Field, FieldKind, FormErrors, FormValues, FormView
from bot.conversation.request import Action
from bot.wording.identity import word_name
from pipeline.domain.dossier import Dossier
from pipeline.domain.liasse import TOLERANCE, Montants
from pipeline.text.formats import format_number

CLOTURE = "cloture"


def _box(name: str, label: str, normal: str, simplified: str, *, required: bool = True) -> Field:
    hint = f"2050 à 2053 : {normal}. 2033 : {simplified}."
    return Field(name, label, FieldKind.SUM, hint, required)


_NET = "colonne Net"
_FIELDS = (
    Field(CLOTURE, "Clôture de l'exercice N", FieldKind.DATE),
    _box("circulant", "Actif circulant net", f"ligne CJ, {_NET}", f"ligne 096, {_NET}"),
    _box("avance", "Charges constatées d'avance", "CH", "092", required=False),
    _box("capitaux", "Capitaux propres", "DL + DO", "142"),
    _box("provisions", "Provisions et écarts de conversion", "DR + ED", "154", required=False),
    _box(
        "financieres",
        "Dettes financières",
        "DS + DT + DU + DV",
        "156 + 173 ou, s'il n'y a pas de case 173, 156 + 169",
    ),
    _box(
        "court_terme",
        "Dettes à court terme",
        "DW + DX + DY + DZ + EA + EH",
        "164 + 166 + 172 + 173 + 175",
    ),
    _box("dettes", "Total des dettes", "EC", "176"),
    _box("total", "Total du bilan", "EE", "180"),
    _box("chiffre_d_affaires", "Chiffre d'affaires", "FL", "210 + 214 + 218"),
    _box("reprises", "Reprises et autres produits", "FP + F1 + FQ", "230", required=False),
    _box("dotations", "Dotations et autres charges", "de GA à GE", "254 + 256 + 262"),
    _box("exploitation", "Résultat d'exploitation", "GG", "270"),
    _box("resultat_net", "Résultat net", "HN", "310"),
)
_SIGNED = {"capitaux", "reprises", "dotations", "exploitation", "resultat_net"}
_PASSIF = ("capitaux", "provisions", "dettes", "total")
# Each amount, and the one that it is a part of.
_PARTS = {
    "circulant": "total",
    "avance": "circulant",
    "financieres": "dettes",
    "court_terme": "dettes",
}


def build_form(dossier: Dossier, today: date) -> FormView:
    return FormView(
        Action.LIASSE.label,
        _FIELDS,
        text=f"{word_name(dossier)}, exercice N, en euros. Vous pouvez écrire une somme "
        "(1200 + 350) ; une perte prend le signe moins.",
        submit_label="Noter",
        check=lambda values: _check(values, today),
    )


def _read_euros(values: FormValues) -> dict[str, int]:
    return {field.name: round(values.amount(field.name) or 0) for field in _FIELDS}


def read_montants(values: FormValues) -> Montants:
    euros = _read_euros(values)
    return Montants(
        chiffre_d_affaires=euros["chiffre_d_affaires"],
        ebe=euros["exploitation"] + euros["dotations"] - euros["reprises"],
        resultat_net=euros["resultat_net"],
        actif_circulant=euros["circulant"] - euros["avance"],
        dettes_court_terme=euros["court_terme"],
        dettes_financieres=euros["financieres"],
        capitaux_propres=euros["capitaux"],
        total=euros["total"],
    )


def _check(values: FormValues, today: date) -> FormErrors:
    errors = _list_errors(_read_euros(values))
    if (values.day(CLOTURE) or today) > today:
        errors[CLOTURE] = "Cet exercice n'est pas encore clos."
    return errors


def _list_errors(euros: dict[str, int]) -> dict[str, str]:
    """Only of the first kind found: one wrong total would put its parts at fault too."""
    if negative := [name for name, amount in euros.items() if amount < 0 and name not in _SIGNED]:
        return dict.fromkeys(negative, "Ce montant ne peut pas être négatif.")
    if not euros["total"]:
        return {"total": "Ce montant doit être supérieur à zéro."}
    passif = euros["capitaux"] + euros["provisions"] + euros["dettes"]
    if abs(passif - euros["total"]) > TOLERANCE:
        terms = f"Capitaux propres, provisions et dettes font {format_number(passif)} €"
        # A terminal asks again for the fields at fault, and for no other.
        return dict.fromkeys(_PASSIF, f"{terms}, et non le total du bilan.")
    labels = {field.name: field.label for field in _FIELDS}
    return {
        part: f"Ce montant ne peut pas dépasser « {labels[whole]} »."
        for part, whole in _PARTS.items()
        if euros[part] > euros[whole] + TOLERANCE
    }
