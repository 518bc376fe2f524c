from playwright.sync_api import expect

PAGE_COLOURS = {"light": "rgb(247, 236, 220)", "dark": "rgb(25, 23, 51)"}


def test_the_chosen_theme_wins_and_auto_follows_the_system(visit):
    player = visit()
    root = player.page.locator("html")
    player.press("More", "Settings")
    for chosen in ("light", "dark", "auto"):
        player.dialog.locator(f'input[value="{chosen}"]').last.check()
        for system in ("dark", "light"):
            player.page.emulate_media(color_scheme=system)
            shown = system if chosen == "auto" else chosen
            expect(root).to_have_css("background-color", PAGE_COLOURS[shown])
            expect(root).to_have_css("color-scheme", shown)
