"""What is made from a dossier on request: its PDF, chart, sources and pieces to ask for."""

import asyncio

from bot.conversation.views import File, View
from bot.core.context import RequestContext
from bot.core.record.team_record import load_team_record
from bot.exports.chart import draw_chart
from bot.exports.pdf import write_pdf
from bot.wording import problems
from bot.wording.pieces import word_pieces
from bot.wording.sources import word_sources
from pipeline.domain.dossier import Dossier


async def build_pdf(context: RequestContext, dossier: Dossier) -> File:
    services = context.services
    record = await load_team_record(services, context.place, context.request.auteur, dossier)
    return await asyncio.to_thread(write_pdf, dossier, services.today, record)


async def build_chart(context: RequestContext, dossier: Dossier) -> View:
    return await asyncio.to_thread(draw_chart, dossier) or problems.word_no_chart(dossier)


async def build_pieces(context: RequestContext, dossier: Dossier) -> View:
    services = context.services
    record = await load_team_record(services, context.place, context.request.auteur, dossier)
    return word_pieces(dossier, record, services.today)


async def build_sources(context: RequestContext, dossier: Dossier) -> View:
    return word_sources(dossier)
