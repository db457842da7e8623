"""Making an account, signing in on a phone, and being signed out in the middle of a game."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE, TINY
from tests.invitations import Doorkeeper
from tests.server.accounts.test_accounts import PASSWORD, session
from tests.servers import Server
from tests.tournaments import Club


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


def test_a_lost_phone_is_signed_out_and_says_so(screen, server):
    ada = server.player("Ada")
    ada.create("cpu")
    link = f"/link#{ada.post('/api/me/link').json()['secret']}"
    phone = screen(PHONE).visit(link)
    phone.click("Sign in here")
    phone.says("Your games", "#first")
    desk = screen(player=ada).visit("/me")
    desk.click("Sign out Chrome")
    expect(desk.page.locator("#revoke-link")).to_be_hidden()
    notice = phone.page.locator("#signed-out")
    expect(notice).to_be_visible()
    phone.audit()
    phone.visit(link).says("link", "#owner")
    expect(phone.page.locator("#home")).to_be_visible()
    expect(phone.page.locator("#follow")).to_be_hidden()
    phone.visit("/me")
    expect(notice.get_by_role("link")).to_have_attribute("href", "/sign-in?next=%2Fme")
    phone.click("Be a new guest")
    phone.click("Delete my data")
    phone.says("backups for about 5 days, and at most 30 days", "dialog[open]")
    phone.click("Delete everything")
    expect(phone.page.locator("#deleted")).to_be_visible()
    expect(notice).to_be_hidden()


def test_a_recovery_code_is_not_lost_unawares(screen, server):
    phone = screen(PHONE, player=server.player()).visit("/sign-up")

    def lose_the_answer(route):
        phone.client.post("/api/account", json=route.request.post_data_json).raise_for_status()
        route.abort()

    phone.page.route("**/api/account", lose_the_answer, times=1)
    send(phone, "Make my account", username="Hasty", password=PASSWORD)
    phone.says("cannot be reached", ".problem")
    phone.click("Make my account")
    phone.says("-", ".recovery-code code")
    asked = []
    phone.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    phone.click("Play", "link")
    phone.click("Get another", "link")
    send(phone, "Replace the code", password=PASSWORD)
    phone.click("I have kept it")
    phone.page.reload()
    phone.says("Hasty", "#own-name")
    expect(phone.page.locator("#unkept-code")).to_be_hidden()
    assert asked == ["beforeunload"]


def test_the_invitation_lets_in_whoever_then_signs_in_and_a_projector_needs_no_guest(screen, tmp_path):
    with Server(tmp_path, public_url="http://towers.example") as server:
        door, club = Doorkeeper(server), Club(server, "Bo")
        member, other = server.account("Member"), server.account("Other")
        door.shut_everyone_out("closed")
        projector = screen(on=server).visit(f"/tournaments/{club.id}/projector")
        expect(projector.page.locator("#join .qr")).to_be_visible()
        projector.page.close()

        door.shut_everyone_out()
        phone = screen(PHONE, on=server).visit(f"/invitation#{door.secret}")
        phone.click("I have an account", "link")
        send(phone, "Sign in", username="Member", password=PASSWORD)
        phone.page.wait_for_url(phone.url + "/")
        expect(phone.page.locator("#daily small")).not_to_be_empty()
        assert member.get("/api/games").is_success

        for uninvited in (server.visitor(), club.players["Bo"]):
            assert session(uninvited, "Other").get("/api/games").json()["code"] == "needs_invitation"
        session(door.invited_guest(), "Other")
        assert other.get("/api/games").is_success
