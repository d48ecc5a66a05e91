import asyncio
import os
import sys
from tempfile import TemporaryFile

import pytest

from bot.portefeuille.child_reader import read_in_child
from pipeline.child_process import MAX_MEMORY, LimitExceeded, run_in_child, run_with_memory
from pipeline.demo.documents import Invoice, make_facture_pdf
from pipeline.documents.read import read_document
from pipeline.domain.document import Facture
from tests.builders import TODAY, make_siren, make_siret
from tests.fakes import child_work

pytestmark = pytest.mark.usefixtures("new_interpreters")


@pytest.fixture
def file():
    with TemporaryFile() as file:
        file.write(b"contenu")
        yield file


async def test_the_function_reads_the_whole_file_in_another_process_without_adk(file):
    content, pid, has_adk = await run_in_child(child_work.describe, file, prefix=b"le ")

    assert (content, pid == os.getpid(), has_adk) == (b"le contenu", False, False)


async def test_a_new_interpreter_reads_a_list_and_a_document_within_its_limits():
    with TemporaryFile() as file:
        file.write(f"SIREN\n{make_siren()}\n".encode())
        assert len((await read_in_child(file, "liste.csv")).lignes) == 1
    invoice = Invoice("Ateliers Fictifs", make_siret(), TODAY)

    assert isinstance(await read_document(make_facture_pdf(invoice)), Facture)


async def test_its_error_is_raised_here(file):
    with pytest.raises(ValueError, match="illisible"):
        await run_in_child(child_work.fail, file)


@pytest.mark.skipif(sys.platform != "linux", reason="the memory limit holds on Linux alone")
async def test_memory_is_limited(file):
    assert await run_in_child(child_work.allocate, file, 2**20) == 2**20
    with pytest.raises(LimitExceeded):
        await run_in_child(child_work.allocate, file, MAX_MEMORY)


async def test_a_caller_can_allow_more_memory(file):
    size = await run_with_memory(2 * MAX_MEMORY, child_work.allocate, file, MAX_MEMORY)

    assert size == MAX_MEMORY


async def test_time_is_limited(file, monkeypatch):
    monkeypatch.setattr("pipeline.child_process.MAX_SECONDS", 0.05)

    with pytest.raises(LimitExceeded):
        await run_in_child(child_work.sleep, file, 600)


async def test_children_run_one_at_a_time(file):
    first, second = await asyncio.gather(
        *(run_in_child(child_work.sleep, file, 0.1) for _ in range(2))
    )

    assert first[1] <= second[0]
