"""Building a gang in the window, as a player would."""


def fill_in(window, key, text):
    window.click(key)
    window.type(text)


def build_gang(window, name="Rust Rats"):
    """In the builder, which must be open on a new gang. It costs 149 points, and is not saved."""
    fill_in(window, "gang_name", name)
    window.click("colour:jade", "look:on", "personality:on")
    fill_in(window, "name", "Vesper")
    window.click("quality:veteran", "buy:assault_rifle", "buy:radiation_detector")  # 48
    window.click("add", "role:medic", "buy:shotgun", "buy:anti_rad")  # 26
    window.click("add", "skill:scavenger", "buy:auto_pistol")  # 21
    window.click("add", "role:tech", "buy:submachine_gun")  # 24
    window.click("add", "quality:veteran", "skill:runner", "buy:heavy_pistol", "buy:axe")  # 30


def build_and_save(window, name="Rust Rats"):
    """The builder is left open, unless whoever opened it closes it on saving."""
    build_gang(window, name)
    window.click("save", "save")
