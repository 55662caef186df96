"""What the page itself does so that nothing is lost or doubled."""

from playwright.async_api import expect

from support import accepted_commands

HUNT = ("wotr", "allocate 2", "eyes 0", "move")  # the Shadow is asked for two dice


def test_a_command_whose_answer_is_lost_counts_once_even_over_a_reload(evening):
    async def play(table):
        phone, ids = await table.join("free", own=True), []

        async def lose_the_answer(route):
            ids.append(route.request.post_data_json["id"])
            await route.fetch()
            await route.abort()

        await phone.page.route("**/do", lose_the_answer, times=1)
        await phone.tap("Corruption: one more")
        assert table["corruption"] == 1

        await phone.page.route("**/do", lose_the_answer)
        await phone.touch(phone.button("Corruption: one more"))
        await phone.sees("Not through yet")
        await phone.page.route("**/do", lambda route: route.abort())  # the latest route comes first
        await phone.page.reload()
        await phone.sees("Not through yet")
        async with phone.page.expect_response("**/do") as answered:
            await phone.page.unroute_all(behavior="ignoreErrors")
        assert (await answered.value).request.post_data_json["id"] == ids[-1] and table["corruption"] == 2

    evening(play, "wotr")


def test_a_double_tap_enters_once_unless_it_is_a_count(evening):
    async def play(table):
        phone = await table.join("free")
        await phone.button("Corruption: one more").dblclick()
        await phone.sees("Corruption 2", "#head")
        await phone.at_rest()
        await phone.button("Undo").dblclick(delay=60)
        await phone.at_rest()
        assert table["corruption"] == 1

    evening(play, "wotr")


def test_an_answer_to_a_question_that_has_gone_is_refused_with_the_reason(evening):
    async def play(table):
        shadow = await table.join("shadow")
        await shadow.tap("Successes")
        await table.terminal.press("0 m")
        await shadow.tap("1")
        await shadow.sees("moved on", "#notice")
        assert table.commands[-2:] == ["hits 0", "move"]
        await shadow.tap("1")
        assert table["asks"] == "tile"

    evening(play, *HUNT)


def test_an_update_keeps_a_half_made_roll_and_half_typed_words(evening):
    async def play(table):
        free, shadow = await table.join("free"), await table.join("shadow")
        await shadow.tap("6")
        await free.tap("More", "Add a note")
        await free.page.get_by_role("textbox").press_sequentially("<b>Mellon")
        await table.terminal.press("+")
        await shadow.tap("2", "Enter")
        await free.catch_up()
        await free.page.keyboard.type("</b> ?\n")
        await shadow.sees("<b>Mellon</b> ?", "#latest")
        assert table.commands[-3:-1] == ["corruption +1", "dice 62"]

    evening(play, *HUNT)


def test_a_half_made_roll_is_offered_to_a_changed_question_and_never_put_there(evening):
    async def play(table):
        shadow = await table.join("shadow")
        await shadow.tap("6", "2")
        await table.terminal.press("0 m")
        await shadow.sees("You had tapped 6 2", "#notice")
        await shadow.catch_up()
        await expect(shadow.page.locator("output")).to_be_empty()
        await shadow.tap("Keep them", "Enter")
        assert table.commands[-3:] == ["hits 0", "move", "dice 62"]

    evening(play, *HUNT)


def test_a_refusal_names_the_rule_and_can_be_overruled_and_undone(evening):
    async def play(table):
        free = await table.join("free", "dark")
        await free.tap("More", "Enter Mordor")
        await free.sees("Morannon", "#notice")
        await free.audit()
        await free.tap("Do it anyway")
        assert table.commands == ["!mordor"]
        await free.tap("Undo")
        await free.sees("Undone", "#notice")
        assert table.commands == []

    evening(play, "wotr")


def test_a_phone_that_slept_through_a_dead_stream_catches_up_on_waking(evening):
    async def play(table):
        free = await table.join("free", own=True)
        await free.page.clock.install()
        await free.page.add_init_script("""
            const Real = EventSource;
            window.EventSource = class extends Real { constructor(url) { super(url); window.stream = this; } };
        """)
        await free.page.reload()
        await free.catch_up()
        await free.page.evaluate("stream.close()")  # as a sleeping phone's dies, without a word
        await table.terminal.press("+")
        await free.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await free.sees("Corruption 1", "#head")

        await free.page.route("**/events", lambda route: route.abort())
        await free.page.evaluate("stream.close()")
        await free.page.clock.fast_forward(13_000)
        await free.is_out_of_touch()

    evening(play, "wotr")


def test_the_heaviest_page_is_light_and_all_from_this_server_and_its_map_zooms(evening):
    async def play(table):
        free = await table.join("free")
        loaded = await free.page.evaluate("""() => ["navigation", "resource"]
            .flatMap((kind) => performance.getEntriesByType(kind)).map((each) => [each.name, each.decodedBodySize])""")
        assert all(name.startswith(table.server.links["free"]) for name, _ in loaded)
        assert 50_000 < sum(size for _, size in loaded) < 150_000

        await free.tap("Map", "Zoom in")
        world, touches = free.page.locator(".world"), await free.page.context.new_cdp_session(free.page)
        await expect(world).to_have_css("width", "1820px")
        for kind, apart in (("touchStart", 100), ("touchMove", 75), ("touchMove", 50)):
            points = [{"x": 180 + side * apart, "y": 300} for side in (-1, 1)]
            await touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await expect(world).to_have_css("width", "910px")

    evening(play, "wotr", *accepted_commands("board-siege")[:9])
