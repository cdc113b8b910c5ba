from datetime import UTC, datetime

from playwright.sync_api import expect


def test_the_first_page_in_a_new_time_zone_shows_that_zone(open_browser, committed_table):
    committed_table.entries.update(written_at=datetime(2024, 1, 5, 20, tzinfo=UTC))
    page = open_browser(committed_table.gm, committed_table.url, timezone_id="Asia/Tokyo")
    expect(page.locator("time").first).to_contain_text("6 Jan")
