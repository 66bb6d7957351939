"""Choose a new campaign's gang, rivals, AI level and rules."""

from functools import cache, partial

from pygame import FRect

from sim.ai.bots.levels import LEVELS
from sim.campaign.engine import Campaign
from sim.campaign.requirements import GANGS
from sim.content.catalogue import Catalogue
from sim.content.folders import shipped
from sim.content.gangs import Gang, gang_cost, rules_with
from sim.content.library import STANDARD_RULES, load_gang
from sim.content.reader import ContentError
from sim.content.ruleset import Ruleset
from sim.content.spelling import printable
from sim.narration.names import calling, listed, plural, title
from sim.ui.art.looks import look_in
from sim.ui.campaign import status_text
from sim.ui.campaign.column import GAP, Column, Scrolls, page_of, right_end
from sim.ui.campaign.opening import start_campaign
from sim.ui.campaign.portraits import draw_face, draw_line_up, two_lines
from sim.ui.dialogs.cards import ROW, beside_title, card, labels, paragraph
from sim.ui.dialogs.confirm import MessageScene
from sim.ui.gang_builder.scene import BuilderScene
from sim.ui.shell.stage import Scene, Stage
from sim.ui.toolkit import theme
from sim.ui.toolkit.canvas import Canvas
from sim.ui.toolkit.colours import Rgb
from sim.ui.toolkit.forms import foot, segments, stepper
from sim.ui.toolkit.layout import split_box
from sim.ui.toolkit.widgets import button

_FACE = 60


class NewCampaignScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        #: By id. The first is the player's.
        self.gangs: list[str] = []
        self.level: str = stage.settings.quick_level
        self.rules_id = STANDARD_RULES
        self.own_maps = True
        self._scrolls = Scrolls()
        self.on_uncovered()
        self._pick_rivals()

    @property
    def _rules(self) -> Ruleset:
        return self._catalogue.rulesets[self.rules_id]

    def on_uncovered(self) -> None:
        """Read the files again, since the builder may have changed them."""
        self._catalogue, self._gang = Catalogue(), cache(self._load)
        known = self._catalogue.gangs
        self.gangs = [key if key in known else next(iter(known)) for key in self.gangs or [""]]
        if self.rules_id not in self._catalogue.rulesets:
            self.rules_id = STANDARD_RULES

    def draw(self, canvas: Canvas) -> None:
        page = page_of(canvas)
        canvas.text("New campaign", page.topleft, theme.LARGE)
        if faults := self._catalogue.faults:
            text = printable(f"Cannot be used: {', '.join(fault.path.name for fault in faults)}")
            at = page.right, page.top + 22
            canvas.text(text, at, theme.BODY, theme.DANGER, "midright", room=page.width - 260)
        own, rivals, terms = split_box(FRect(page.x, page.y + 48, page.w, page.h - 102), 1, 1.2, 1)
        known = self._catalogue.gangs
        wanted = {str(seat): known[key].colour for seat, key in enumerate(self.gangs)}
        colours = list(theme.distinct_colours(wanted).values())
        self._draw_own(canvas, card(canvas, own, "Your gang"), colours[0])
        self._draw_rivals(canvas, card(canvas, rivals, "Your rivals"), colours)
        with self._scrolls.column(canvas, "terms", card(canvas, terms, "How it is won")) as column:
            self._write_terms(column)
        box = foot(page, 44)
        button(canvas, "close", FRect(box.topleft, (176, 44)), "Back", self.stage.pop)
        button(canvas, "start", right_end(box, 176, 44), "Set out", self._start, primary=True)

    def _draw_own(self, canvas: Canvas, box: FRect, colour: Rgb) -> None:
        button(
            canvas, "build", beside_title(box, 130), "Build your own", self._build, font=theme.BODY
        )
        with self._scrolls.column(canvas, "own", box) as column:
            if (gang := self._choose(column, 0)) is None:
                return
            rules = rules_with(self._rules, gang)
            for profile in gang.figures:
                look = look_in(colour, rules, gang, profile)
                rest = draw_face(canvas, column.row(_FACE, 0), look)
                two_lines(canvas, rest, profile.name, calling(rules, profile))

    def _draw_rivals(self, canvas: Canvas, box: FRect, colours: list[Rgb]) -> None:
        button(
            canvas, "lots", beside_title(box, 130), "Draw again", self._pick_rivals, font=theme.BODY
        )
        for seat in range(1, GANGS):
            column = Column(canvas, box.move(0, (seat - 1) * (box.height + GAP) / (GANGS - 1)))
            if gang := self._choose(column, seat):
                rules = rules_with(self._rules, gang)
                look = partial(look_in, colours[seat], rules, gang)
                tips = (f"{p.name}\n{calling(rules, p)}" for p in gang.figures)
                draw_line_up(column, [*zip(map(look, gang.figures), tips, strict=True)], _FACE)

    def _choose(self, column: Column, seat: int) -> Gang | None:
        """Draw the chooser for a seat, and return its gang if that can play."""
        canvas, key = column.canvas, self.gangs[seat]
        names, choose = labels("gang", self._catalogue.gangs), partial(self._seat, seat)
        stepper(canvas, f"gang:{seat}", column.row(ROW, 8), names, key, choose)
        gang = self._gang(key, self.rules_id)
        if isinstance(gang, ContentError):
            column.write(printable(f"Cannot play: {gang.problems[0]}"), theme.SMALL, theme.DANGER)
            return None
        size = f"{plural(len(gang.figures), 'figure')}, {gang_cost(gang, self._rules)} points"
        text = f"{size}. {gang.description}"
        column.y = paragraph(canvas, text, column.row(0, 0), column.y, 4) + 8
        return gang

    def _write_terms(self, column: Column) -> None:
        canvas, rules = column.canvas, self._rules
        for text in status_text.how_it_is_won(rules.campaign):
            column.write(text, gap=GAP)
        column.caption("The rivals' AI")
        levels, choose = {key: title(key) for key in LEVELS}, partial(setattr, self, "level")
        segments(canvas, "level", column.row(ROW, 8), levels, self.level, choose)
        column.note(LEVELS[self.level][1])
        column.caption("Rules")
        names = labels("ruleset", self._catalogue.rulesets)
        choose = partial(setattr, self, "rules_id")
        stepper(canvas, "rules", column.row(ROW, 8), names, self.rules_id, choose)
        column.note(rules.description)
        if own := [m.name for key, m in self._catalogue.maps.items() if key not in shipped("map")]:
            column.caption("Maps")
            sources = {False: "The game's", True: "Yours too"}
            choose = partial(setattr, self, "own_maps")
            segments(canvas, "own_maps", column.row(ROW, 8), sources, self.own_maps, choose)
            column.note(f"Yours: {listed(own)}.")

    def _load(self, key: str, rules_id: str) -> Gang | ContentError:
        try:
            return load_gang(key, self._catalogue.rulesets[rules_id])
        except ContentError as error:
            return error

    def _seat(self, seat: int, key: str) -> None:
        """Put a gang in a seat. If the player takes a rival's gang, the two swap."""
        if seat == 0 and key in self.gangs and self.gangs[0] in shipped("gang"):
            self.gangs[self.gangs.index(key)] = self.gangs[0]
        self.gangs[seat] = key

    def _pick_rivals(self) -> None:
        """Pick the rivals at random, none twice while another is left."""
        del self.gangs[1:]
        lots = [key for key in shipped("gang") if key in self._catalogue.gangs]
        self.stage.seeds.shuffle(lots)
        while len(self.gangs) < GANGS:
            self.gangs.append(min(lots, key=self.gangs.count))

    def _build(self) -> None:
        self.stage.push(BuilderScene(self.stage, on_saved=self._use_built_gang))

    def _use_built_gang(self, gang: Gang) -> None:
        self.on_uncovered()
        if self._catalogue.gangs.get(gang.id) != gang:
            self.stage.notice.warn(f"To lead {gang.name}, put it in your gangs with Save as.")
            return
        self.gangs[0] = gang.id
        self.stage.notice.say(f"{gang.name} will be your gang. Leave the builder to set out.")

    def _start(self) -> None:
        try:
            gangs = [load_gang(key, self._rules) for key in self.gangs]
            seed, own = self.stage.new_seed(), self.own_maps
            campaign = Campaign.start(self._rules, gangs, self.level, seed, own_maps=own)
        except ContentError as error:
            self.stage.push(MessageScene(self.stage, "This campaign cannot begin", str(error)))
        else:
            start_campaign(self.stage, campaign)
            if campaign.notices:
                self.stage.notice.say(" ".join(campaign.notices))
