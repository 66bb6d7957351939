"""Hold what the camp's tabs share: the campaign, and what is open and chosen on them."""

from contextlib import AbstractContextManager
from typing import Literal

from pygame import FRect

from sim.campaign.commands import Command
from sim.narration.glossary import Glossary
from sim.ui.campaign.column import Column, Scrolls
from sim.ui.campaign.session import CampaignSession
from sim.ui.dialogs.cards import card
from sim.ui.dialogs.confirm import ConfirmScene
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Callback, Canvas
from sim.ui.toolkit.widgets import button

Tab = Literal["camp", "gang", "kit", "market", "sites", "standings", "annals"]


class CampState:
    def __init__(self, session: CampaignSession) -> None:
        self.session = session
        self.state = session.state
        self.camp = session.camp
        self.glossary = Glossary(self.state.rules)
        self.tab: Tab = "camp"
        self.member: str | None = None
        #: The item that has been picked up, to be given to someone.
        self.item: str | None = None
        #: None at first, so that a click too many cannot send the gang marching.
        self.site: int | None = None
        self.scrolls = Scrolls()

    def open_tab(self, tab: Tab, member: str | None = None) -> None:
        self.tab, self.member, self.item = tab, member or self.member, None

    def card(self, canvas: Canvas, box: FRect, title: str) -> AbstractContextManager[Column]:
        """Draw a titled card, and give a column in it that scrolls if it must."""
        return self.scrolls.column(canvas, title, card(canvas, box, title))

    def definition(self, term: str) -> str | None:
        return next((str(mention.meaning) for mention in self.glossary.mentions(term)), None)

    def button(
        self,
        canvas: Canvas,
        key: str,
        box: FRect,
        label: str,
        command: Command,
        *,
        note: str = "",
        tip: str | None = None,
        asks: tuple[str, str] | None = None,
    ) -> None:
        """Draw a button that says why if it is greyed out, and `asks` first if told to."""
        on_click = self.session.offer(command)
        if on_click and asks:
            on_click = self.confirming(*asks, label, on_click)
        tip = "\n".join(filter(None, [tip, self.session.refusal(command)])) or None
        if on_click is None:
            # Greyed out, it would be the colour of its card.
            canvas.panel(box, theme.RAISED)
            box = box.inflate(-4, -4)
        button(canvas, key, box, label, on_click, note=note, tip=tip)

    def confirming(self, question: str, detail: str, yes: str, do: Callback) -> Callback:
        stage = self.session.stage
        return lambda: stage.push(ConfirmScene(stage, question, detail, yes, do))
