from bot.conversation.place import Author, Message, Place
from bot.conversation.request import Command, Request

CHANNEL = Place(plateforme="slack", equipe="T1", canal="C1")
THREAD = CHANNEL.in_thread("1.1")


def a_request(request_id, place=THREAD):
    return Request(id=request_id, lieu=place, auteur=Author(id="U1"), contenu=Command(texte="x"))


async def test_a_redelivery_is_recorded_once_even_after_the_work_is_done(store):
    assert await store.requests.record(a_request("a"), 0)
    await store.requests.finish("a")

    assert not await store.requests.record(a_request("a"), 300)
    assert await store.requests.take("a") is None


async def test_a_click_counts_again_only_later_or_after_another_one(store):
    async def click(request_id, timestamp, lock):
        is_new = await store.requests.record(a_request(request_id), timestamp, lock=lock)
        await store.requests.finish(request_id)
        return is_new

    gestures = [
        ("a", 0, "pdf"),
        ("b", 1, "pdf"),
        ("c", 60, "pdf"),
        ("d", 61, "stop"),
        ("e", 62, "pdf"),
    ]

    assert [await click(*gesture) for gesture in gestures] == [True, False, True, True, True]


async def test_a_reply_that_beats_its_thread_s_record_is_kept_and_waits(store):
    assert not await store.requests.record(a_request("etrangere"), 0, known_thread_only=True)
    await store.requests.record(a_request("commande", CHANNEL), 0)

    assert await store.requests.record(a_request("question"), 0, known_thread_only=True)
    position = (await store.requests.take("question")).position
    assert not await store.requests.is_next(THREAD, position)
    await store.requests.attach("commande", Message(lieu=THREAD, id="1.1"), 0, is_root=True)
    assert not await store.requests.is_next(THREAD, position)
    await store.requests.detach("commande")
    assert await store.requests.is_next(THREAD, position)


async def test_refused_and_old_requests_do_not_count_towards_the_hourly_limit(store):
    for request_id, timestamp in (
        ("vieille", 0),
        ("refusee", 4000),
        ("recente", 4001),
        ("elle", 4002),
    ):
        await store.requests.record(a_request(request_id), timestamp)
    await store.requests.finish("refusee", refused=True)

    assert (await store.requests.take("elle")).in_last_hour == 2


async def test_an_aside_counts_in_a_thread_of_ours_until_a_request_is_done(store):
    async def follows_colleague(request_id, *, done):
        await store.requests.record(request := a_request(request_id), 0)
        follows = await store.requests.follows_colleague(request)
        await store.requests.finish(request_id, refused=not done)
        return follows

    await store.requests.note_aside(a_request("ailleurs"), 0)
    assert not await follows_colleague("a", done=False)

    await store.requests.attach("a", Message(lieu=THREAD, id="1.1"), 0, is_root=True)
    await store.requests.note_aside(a_request("ici"), 0)
    assert await follows_colleague("b", done=False)
    assert await follows_colleague("c", done=True)
    assert not await follows_colleague("d", done=True)
    assert await store.requests.take("ici") is None
