"""Making an account, signing in on a phone, and being signed out in the middle of a game."""

from playwright.sync_api import expect

from tests.browser.screens import TINY


def send(screen, button, **fields):
    for name, value in fields.items():
        screen.page.locator(f"form:visible [name={name}]").fill(value)
    screen.click(button)


def test_an_account_from_its_making_to_its_recovery(screen, server):
    game, ada, _ = server.pair()
    desk = screen(player=ada).visit("/sign-up")
    send(desk, "Make my account", username="Ada L", password="a long password")
    desk.says("no spaces", ".problem")
    expect(desk.page.get_by_label("User name")).to_be_focused()
    send(desk, "Make my account", username="Αθηνά")
    with desk.page.expect_download() as saved:
        desk.click("Save as a file")
    code = desk.page.locator(".recovery-code code").inner_text()
    assert code in saved.value.path().read_text("utf-8")

    guest = server.player("Cy")
    solo = guest.create("cpu")["id"]
    phone = screen(TINY, player=guest).visit(f"/sign-in?next=/game/{game}")
    phone.says("as Cy come along", "#who")
    phone.audit()
    send(phone, "Sign in", username="ΑΘΗΝΆ ", password="a long password")
    phone.page.wait_for_url(f"**/game/{game}")
    expect(phone.page.locator("#near .name-mark.account")).to_be_visible()
    expect(phone.page.locator(".player .name-mark.guest")).to_be_visible()
    assert ada.view(solo)["yours"] == [1]

    desk.click("I have kept it")
    expect(desk.page.locator(".devices li")).to_have_count(2)
    desk.audit()
    desk.click("Sign out Chrome")
    phone.says("This device was signed out", "#notice")
    phone.page.reload()
    phone.click("Sign in", "link")
    phone.click("Forgot the password?", "link")
    send(
        phone, "Set it and sign in", username="αθηνά", recovery_code=code.lower(), new_password="a newer one"
    )
    phone.click("I have kept it")
    phone.says("Αθηνά", "#near")
    expect(phone.page.locator("#notice")).to_be_empty()
    assert ada.get("/api/me").status_code == 401
