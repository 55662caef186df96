"""`redbook serve`, as a process."""

from serving import served

from support import saved


def test_links_step_and_replies_outlive_a_restart(path):
    with served(saved(path, "wotr")) as table:
        urls, first = table.urls, table.do("shadow", "allocate 2", id="a")
        assert [*urls] == ["free", "shadow", "watch"] and first["ok"]
        assert table.stop() == "" and table.process.returncode == 0
        table.start()
        assert table.urls == urls
        assert table.do("shadow", "allocate 2", id="a") == first
        assert table.table("free")["step"] == first["step"]
