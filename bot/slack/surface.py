"""Slack as the core sees it."""

from typing import IO

from bot.conversation.form import FormView
from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Click, Request, Upload
from bot.conversation.surface import PlaceLost, SendKey
from bot.conversation.views import ChartView, File, HomeView, NoticeView, Tone, View
from bot.slack import files
from bot.slack.api import Api
from bot.slack.blocks.elements import draw_note
from bot.slack.blocks.form import draw_modal
from bot.slack.blocks.home import draw_home
from bot.slack.blocks.messages import Drawing, assemble, draw
from bot.slack.channels import Channels, is_direct, is_user_id
from bot.slack.errors import translate_rejected
from bot.slack.installation import Installation
from bot.slack.replies import Replies, draw_link_notice, locate_message
from bot.slack.sender import Sender
from bot.slack.users import Users
from bot.transport.delivery import Rejected

FILE_ERRORS = ("file_type_not_allowed", "file_upload", "storage_limit", "access_denied")


class SlackSurface:
    single_card = False

    def __init__(self, api: Api) -> None:
        self._api = api
        self._channels = Channels(api)

    def start(self, installation: Installation) -> None:
        """Before any other call: only Slack can say which workspace the token belongs to."""
        self.installation = installation
        self._sender = Sender(self._api, installation)
        self._replies = Replies(self._api, installation, self._channels, self._sender)
        self._users = Users(self._api, installation)

    async def open(self, request: Request, view: View, key: SendKey) -> Message:
        return await self._replies.open(request, draw(view), key)

    async def post(self, place: Place, view: View, key: SendKey) -> Message:
        drawing = draw(view)
        with translate_rejected():
            place = await self._check_place(place)
            if isinstance(view, ChartView) and place.fil:
                image = File("graphique.png", view.png)
                if file_id := await self._upload(place, image, key, drawing, view.description):
                    return Message(lieu=place, id=file_id)
            return locate_message(place, await self._sender.post(place, drawing, key))

    async def update(self, message: Message, view: View, *, essential: bool = True) -> Message:
        if not essential:
            await self._sender.try_update(message, draw(view))
            return message
        with translate_rejected():
            await self._sender.update(message, draw(view))
        return message

    async def tell_author(self, request: Request, view: View, key: SendKey) -> None:
        with translate_rejected():
            await self._replies.tell_author(request, draw(view), key)

    async def upload(self, place: Place, author: Author, file: File, key: SendKey) -> None:
        caption = assemble(file.name, draw_note("Voici le fichier."), [])
        with translate_rejected():
            place = await self._check_place(place)
            if not await self._upload(place, file, key, caption):
                text = (
                    f"Slack refuse l'envoi de « {file.name} » : demandez à votre "
                    "administrateur d'autoriser les fichiers, ou de libérer de l'espace."
                )
                await self._sender.post(place, draw(NoticeView(text, Tone.WARNING)), key)

    async def download(self, upload: Upload, max_bytes: int) -> IO[bytes]:
        return await files.download(self._api, upload.reference, max_bytes)

    async def show_home(self, request: Request, home: HomeView, key: SendKey) -> None:
        with translate_rejected():
            try:
                app_id = await self.publish(request.auteur, home)
            except Rejected as rejected:
                if rejected.code != "not_enabled":
                    raise
                text = "Pour voir le résumé, faites activer l'onglet Accueil de l'application."
                await self._replies.tell_author(request, draw(NoticeView(text, Tone.WARNING)), key)
                return
            if not (isinstance(request.contenu, Click) and request.contenu.depuis_accueil):
                target = f"app={app_id}&team={self.installation.workspace}"
                notice = draw_link_notice(
                    "Votre résumé est dans l'onglet Accueil de l'application.",
                    "Ouvrir Fournisseur",
                    f"https://slack.com/app_redirect?{target}",
                )
                await self._replies.tell_author(request, notice, key)

    async def publish(self, reader: Author, home: HomeView, note: str = "") -> str:
        """Replace somebody's App Home. Gives the app's id, which no other call does."""
        home_view = {"type": "home", "blocks": draw_home(home, note)}
        response = await self._api.call("views.publish", "view", user_id=reader.id, view=home_view)
        return str(response["view"].get("app_id", ""))

    async def open_modal(self, request: Request, form: FormView, trigger_id: str) -> bool:
        """One try, as a trigger serves once. False if the modal may not have opened."""
        modal = draw_modal(form, request.model_dump_json(exclude={"retour"}))
        return await self._api.attempt_once("views.open", "view", trigger_id=trigger_id, view=modal)

    async def is_shared(self, place: Place) -> bool:
        if is_user_id(place.canal):
            return False
        with translate_rejected():
            return (await self._channels.fetch(place.canal)).shared

    async def locate(self, place: Place) -> Place:
        if is_direct(place.canal):
            return place
        with translate_rejected():
            return place.model_copy(
                update={"prive": (await self._channels.fetch_cached(place.canal)).private}
            )

    async def can_read(self, place: Place, reader: Author) -> bool:
        try:
            return not (await self.locate(place)).prive
        except PlaceLost:
            return False

    async def is_guest(self, place: Place, author: Author) -> bool:
        return await self._users.is_guest(author)

    async def name(self, author: Author) -> Author:
        return await self._users.name(author)

    async def find_person(self, place: Place, picked: Author) -> Author | None:
        return await self._users.find_colleague(picked)

    async def locate_direct(self, place: Place, person: Author) -> Place:
        with translate_rejected():
            return await self._replies.locate_direct(person.id)

    def link(self, place: Place) -> str | None:
        return self.installation.link(place)

    def close(self) -> None:
        self._channels.close()
        self._sender.close()

    async def _check_place(self, place: Place) -> Place:
        """A channel can become shared while a long job runs, so each post checks again."""
        if is_direct(place.canal):
            return await self._replies.locate_direct(place.canal, place.fil)
        info = await self._channels.fetch_cached(place.canal)
        if info.shared:
            raise PlaceLost("shared with another organisation")
        return place if place.fil else place.model_copy(update={"prive": info.private})

    async def _upload(
        self, place: Place, file: File, key: SendKey, caption: Drawing, description: str = ""
    ) -> str | None:
        """None where the workspace takes no such file."""
        try:
            return await files.upload(
                self._api,
                self._sender,
                place,
                file,
                key,
                caption=caption.blocks,
                description=description,
            )
        except Rejected as rejected:
            if rejected.code.startswith(FILE_ERRORS):
                return None
            raise
