"""Running a module from the Game Master's screen."""

from support.window import name_file, story, wait_until


def test_a_module_is_chosen_narrowed_to_a_place_given_from_and_printed(player, tmp_path):
    game = player.begin(story())
    gm = player.behind_the_curtain()
    gm.step("Prepare")
    gm.click("Low Water: the whole module")
    gm.step("Play")
    pills = [one.text() for one in gm.plot.holds.values()]
    assert "Note 1" in pills and not any("Agnes" in one or "Belfry" in one for one in pills)
    gm.open_plot()
    assert next(iter(gm.plot_rows.values())).entry.title == "The truth"
    gm.click("Place or hour…")
    gm.choose("Sallow View")
    rows = {one.entry.title: one for one in gm.plot_rows.values() if one.isVisible()}
    assert {"Precious Moyo", "The Night Charts"} < set(rows) and "Jean Sallis" not in rows
    gm.click(rows["Precious Moyo"].main)
    gm.click(rows["The Night Charts"].main)
    stage = game.view().stage
    assert (stage.place.name, stage.people[0].name) == ("Sallow View", "Precious Moyo")
    assert stage.latest.name == "The Night Charts"

    gm.click("Print the module…")
    name_file(gm, tmp_path / "module.md")
    wait_until((tmp_path / "module.md").exists)
    assert stage.latest.text[-40:] in (tmp_path / "module.md").read_text(encoding="utf-8")
