"""What is printed, measured and read in the PDF itself."""

import math
from itertools import combinations

import pytest
from msgspec.structs import replace

from sim.content.gangs import MOST_KIT
from sim.content.library import load_gang, load_map, load_ruleset
from sim.content.reader import ContentError
from sim.content.ruleset import Loot
from sim.narration.rulebook import Rule, chapters
from sim.ui.gang_builder.sheet import roster_of
from sim.ui.printing.kit import kit_pdf, warnings
from sim.ui.printing.order import Order
from sim.ui.printing.reference import QUOTED
from tests.ui.printing.reading import MM, outlines, pages, words

RULES = load_ruleset()


def printed(part, rules=RULES, paper="a4", **more):
    return pages(kit_pdf(Order(rules, paper, {part}, **more)))


def house(chapter, **changes):
    return replace(RULES, **{chapter: replace(getattr(RULES, chapter), **changes)})


def circles(page, across):
    size = pytest.approx((across, across), abs=0.01)
    return [(x + w / 2, y + h / 2) for x, y, w, h in outlines(page) if (w, h) == size]


@pytest.mark.parametrize(
    ("paper", "size", "across", "die"),
    [
        ("a4", (210, 297), 100, 4),
        ("letter", (215.9, 279.4), 100, 4),
        ("a4", (210, 297), 60, 7),
        ("letter", (215.9, 279.4), 150, 2),
    ],
)
def test_discs_and_rulers_are_true_and_backs_lie_behind_faces(paper, size, across, die):
    sheets = printed("discs", house("set_up", disc_cm=across / 10, hotspot_die=die), paper)
    for page in sheets:
        assert [side / MM for side in page.get_size()] == pytest.approx(size, abs=0.01)
        assert pytest.approx((100, 0), abs=0.01) in [box[2:] for box in outlines(page)]
        assert "Print at 100%" in words(page)
        centres, margin = circles(page, across), across / 2 + 9.99
        assert all(math.dist(*pair) > across for pair in combinations(centres, 2))
        assert all(margin < x < size[0] - margin and margin < y for x, y in centres)
    for faces, backs in zip(sheets[::2], sheets[1::2], strict=True):
        flipped = [pytest.approx((size[0] - x, y), abs=0.01) for x, y in circles(faces, across)]
        assert circles(backs, across) == flipped
    assert sum(len(circles(page, across)) for page in sheets[::2]) == 2 * die
    # Each face has its word twice.
    assert words(*sheets).count("HOTSPOT") == words(*sheets).count("DUMMY") == 2 * die


def test_every_back_has_the_same_lines_and_letters():
    backs = []
    for page in printed("discs")[1::2]:
        things = [thing.get_bounds() for thing in page.get_objects()]
        for x, y in circles(page, 100):
            moved = ([at / MM - by for at, by in zip(t, (x, y) * 2, strict=True)] for t in things)
            inside = (t for t in moved if math.hypot(t[0] + t[2], t[1] + t[3]) / 2 < 50)
            backs.append([at for thing in inside for at in thing])
        assert words(page).count("?") == 3 * len(circles(page, 100))
    assert len(backs) == 8
    assert backs[0]
    assert all(back == pytest.approx(backs[0], abs=0.01) for back in backs)


def test_discs_that_cannot_be_printed_are_refused_with_the_cause():
    with pytest.raises(ContentError, match="discs of 25 cm do not fit on A4"):
        printed("discs", house("set_up", disc_cm=25))
    with pytest.raises(ContentError, match="radiation is off"):
        printed("discs", house("switches", radiation=False))


def test_tokens_fill_one_sheet_and_follow_the_rules():
    (page,) = printed("tokens", paper="letter")
    assert (len(circles(page, 30)), words(page).count("Cache")) == (12, 8)
    assert "Dose" not in words(*printed("tokens", house("switches", radiation=False)))


def test_the_reference_is_one_page_and_follows_house_rules():
    (page,) = printed("reference", house("nerve", leader_cm=37), "letter")
    assert "Leader within 37 cm" in words(page)
    assert "more: see" not in words(page)
    loot = tuple(Loot(roll, "knife") for roll in range(1, 101))
    (page,) = printed("reference", house("scavenging", loot=loot))
    assert "more: see the game's rules" in words(page)


def test_all_that_the_reference_quotes_is_in_the_rulebook():
    found = {
        (chapter.title, part.title if isinstance(part, Rule) else part.head[0])
        for chapter in chapters(RULES)
        for part in chapter.parts
    }
    assert {(chapter, name) for chapter, names in QUOTED.items() for name in names} <= found


def test_cards_tell_a_gangs_own_weapons_and_traits():
    rosters = [roster_of(load_gang(id_), RULES) for id_ in ("last_host", "briar_wardens")]
    told = words(*printed("cards", rosters=rosters))
    expected = "Fire breath:", "blast catches", "Flying:", "Large base:", "Wounds", "Longbow:"
    assert [each for each in expected if each not in told] == []


def test_names_stay_text_and_a_huge_kit_loses_nothing():
    gang, name = load_gang("briar_wardens"), "<b>&amp; Жук 龍"
    guns = {f"g{n}": replace(RULES.guns["pistol"], name=f"<i>{n}") for n in range(MOST_KIT)}
    figure = replace(gang.figures[0], name=name, kit=tuple(guns))
    roster = roster_of(replace(gang, name="W" * 60, guns=guns, figures=(figure,)), RULES)
    order = Order(RULES, "letter", {"cards"}, [roster])
    told = words(*pages(kit_pdf(order)))
    assert "<b>&amp; Жук [U+9F8D]" in told
    assert all(f"<i>{n}:" in told for n in range(MOST_KIT))
    assert "W" * 60 in told.replace(" ", "")
    assert "[U+9F8D]" in warnings(order)[0]


def test_a_plan_is_at_its_stated_scale_and_lists_every_piece():
    map_ = load_map("motorway_nine")
    sheets = printed("plans", maps=[map_])
    told = words(*sheets)
    assert "120 x 90 cm, at a scale of 1:7" in told
    assert pytest.approx((1200 / 7, 900 / 7), abs=0.01) in [b[2:] for b in outlines(sheets[0])]
    assert all(f"{n} {p.kind.title()}:" in told for n, p in enumerate(map_.terrain, 1))
    assert "Z1 Home zone: West Centre (6, 45) 12 x 40" in told
