"""What can be tried of Windows and macOS on any machine."""

import sys
from contextlib import closing
from types import SimpleNamespace

import ifaddr
import pytest

from five_towers.server import addresses
from five_towers.server.settings import Settings
from five_towers.server.store import backups
from five_towers.server.store.database import Database

WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "10.0.0.7")


def shared(monkeypatch, *adapters):
    found = [ifaddr.Adapter("{GUID}", about, [ifaddr.IP(ip, 24, name)]) for about, name, ip in adapters]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return addresses.network_url(Settings(host="0.0.0.0", port=8555))


@pytest.mark.parametrize(
    "virtual",
    [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "192.168.64.2"),
        ("Adaptateur Ethernet virtuel", "vEthernet (Default Switch)", "192.168.64.2"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "VMware Network Adapter VMnet8", "192.168.80.2"),
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "Local Area Connection* 2", "192.168.137.2"),
        ("TAP-Windows Adapter V9", "Ethernet 3", "10.0.0.2"),
        ("WireGuard Tunnel", "office", "192.168.9.2"),
        ("Unheard-of Hypervisor", "Ethernet 4", "192.168.99.1"),
        ("bridge100", "bridge100", "192.168.64.2"),
        ("utun4", "utun4", "192.168.9.2"),
        ("wg0", "wg0", "192.168.9.2"),
    ],
    ids=lambda adapter: adapter[0],
)
def test_a_virtual_adapter_is_shared_only_if_there_is_no_other(monkeypatch, virtual):
    assert shared(monkeypatch, virtual, WIFI) == "http://10.0.0.7:8555"
    assert shared(monkeypatch, virtual) == f"http://{virtual[2]}:8555"


def test_every_connection_asks_macos_to_flush_the_drive_itself(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/games.sqlite")) as database:
        for connection in (database.engine.connect(), database._writer._own):
            with connection:
                assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


def test_so_does_a_backup_and_its_folder(tmp_path, monkeypatch):
    flushed = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: flushed.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(backups, "sys", SimpleNamespace(platform="darwin"))
    with backups.whole_or_absent(tmp_path / "backup"):
        pass
    assert flushed == [51, 51]
