"""A request, as it is recorded before it is acknowledged."""

from typing import Annotated, Literal

from pydantic import Field

from bot.conversation.ibans import HashedIban
from bot.conversation.place import Author, Place
from pipeline.domain.value import LabelledEnum, Value


class Action(LabelledEnum):
    """What a buyer can ask for: the value that its button sends, then the button's label.

    Buttons outlive releases: never rename a value. `bot.core.actions` gives each its handler.
    """

    CHOOSE = "choisir", "Choisir"
    CORRECT = "corriger", "Ce n'est pas la bonne société"
    PDF = "pdf", "PDF"
    CHART = "graphique", "Graphique"
    PIECES = "pieces", "Pièces à demander"
    WATCH = "surveiller", "Surveiller"
    WATCH_PORTEFEUILLE = "surveiller_portefeuille", "Surveiller"
    UNWATCH = "arreter", "Ne plus surveiller"
    UNWATCH_PORTEFEUILLE = "arreter_portefeuille", "Ne plus surveiller"
    CONFIRM = "confirmer", "Confirmer"
    DISMISS = "ecarter", "Écarter"  # no longer offered: it asks for its reason afterwards
    DISMISS_WITH_REASON = "ecarter_motif", "Écarter"
    REQUEST_VALIDATION = "demander_validation", "Demander validation"
    APPROVE = "approuver", "Approuver"
    APPROVE_WITH_CONDITIONS = "sous_conditions", "Sous conditions"
    REFUSE = "refuser", "Refuser"
    EXPLAIN_VALIDATION = "valider"  # asked for in words alone
    ADD_NOTE = "noter", "Ajouter une note"
    SOURCES = "sources", "Sources"
    REFRESH = "actualiser", "Actualiser"
    LETTERS = "courriers", "Courriers"
    DECLARATION = "declaration", "Déclaration de créance"
    REVENDICATION = "revendication", "Revendication"
    MISE_EN_DEMEURE = "mise_en_demeure", "Mise en demeure"
    REMIND = "rappeler", "Me le rappeler"
    REMINDER_DONE = "fait", "C'est fait"
    REMINDER_CANCEL = "annuler_rappel", "Annuler le rappel"
    SWITCH = "basculer", "Passer à"
    COMPARE = "comparer", "Comparer avec"
    ALTERNATIVES = "alternatives", "Autres sources"
    OPEN = "ouvrir", "Dossier"
    REPLACE_PORTEFEUILLE = "remplacer_portefeuille", "Remplacer l'ancienne liste"
    EXPORT = "exporter", "Export pour l'ERP"
    LIASSE = "saisir_liasse", "Saisir la liasse"
    WITHDRAW_COMPTES = "retirer_comptes", "Retirer les comptes transmis"
    ATTACH = "rattacher", "Rattacher"
    NAME_FOURNISSEUR = "indiquer_fournisseur", "Indiquer le fournisseur"
    REMOVE_DOCUMENT = "retirer_document", "Retirer du dossier"
    SHARE_DOCUMENT = "partager_document", "Partager avec l'équipe"
    PAPERS = "pieces_au_dossier", "Pièces au dossier"
    PAPER_RECEIVED = "piece_recue", "Noter une pièce reçue"
    ENTER_PAPER = "enregistrer_piece", "Enregistrer une pièce"
    CODE_CHECKED = "code_verifie", "Code vérifié"
    CALL_BACK = "contre_appel", "Contre-appel fait"
    IBAN_DENIED = "iban_dementi", "Démenti par le fournisseur"
    CONFIRM_IBAN = "confirmer_iban", "Confirmer l'IBAN"
    ASK_COLLEAGUE = "faire_confirmer_iban", "Demander à un collègue"
    ASK = "demander"  # its button bears the label of a topic


class Command(Value):
    """Words meant for the bot that start something: a name, `aide`, `résumé`, `comparer A ; B`."""

    genre: Literal["commande"] = "commande"
    texte: str
    libre: bool = False  # a plain message, which may be small talk; not a typed /fournisseur
    bouton: bool = False  # from a button, which may be clicked twice


class Reply(Value):
    """Words in a thread or a chat. The core decides whether they are for the bot."""

    genre: Literal["propos"] = "propos"
    texte: str
    interpelle: bool = False  # the bot is mentioned, or alone with the author
    pour_autrui: bool = False  # somebody else is addressed
    cite: str = ""  # the id of the message of ours that it quotes, in a chat with no threads


class Click(Value):
    genre: Literal["clic"] = "clic"
    action: Action
    valeur: str
    message: str = ""  # the id of the message that holds the button
    depuis_accueil: bool = False


class Submission(Value):
    """A form as it was filled in. `bot.core.reading.form_values` reads it."""

    genre: Literal["formulaire"] = "formulaire"
    click: Click  # the one that opened it
    typed: dict[str, str]  # by field name
    card: str = ""  # the id of the message that holds the form, where one does


class Upload(Value):
    """A file sent to the bot. `reference` is whatever its surface needs to download it."""

    genre: Literal["depot"] = "depot"
    nom: str
    reference: str
    taille: int | None = None
    interpelle: bool = False  # the bot is mentioned: the thread need not be one of ours
    texte: str = ""  # the words that came with it


class Installed(Value):
    """The bot has just been installed here."""

    genre: Literal["arrivee"] = "arrivee"


Content = Command | Reply | Click | Submission | Upload | Installed


class Request(Value):
    id: str  # the same for a redelivery, and only for a redelivery
    lieu: Place
    auteur: Author
    contenu: Annotated[Content, Field(discriminator="genre")]
    ibans: tuple[HashedIban, ...] = ()  # those that were masked in its words
    retour: str = ""  # how to reach the author alone (Slack's response URL)
    spontanee: bool = False  # the bot writes first: no author to tell if it posts elsewhere
