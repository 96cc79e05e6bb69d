import getpass

from locum.storage import audit_log


def test_log_action_accepts_account_without_name(tmp_path, monkeypatch):
    def raise_key_error():
        raise KeyError("getpwuid(): uid not found: 4321")

    monkeypatch.setenv("LOCUM_STATE", str(tmp_path / "state"))
    monkeypatch.setattr(getpass, "getuser", raise_key_error)
    audit_log.log_action("export", tmp_path, 3)
    assert [(entry.user, entry.count) for entry in audit_log.read_log()] == [("unnamed account", 3)]
