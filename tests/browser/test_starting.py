def test_the_first_visit_starts_the_ordinary_way(page):
    assert page.get_attribute("html", "data-boot") == "ordinary"


def test_a_later_visit_starts_from_the_snapshot_with_no_network(offline_page):
    assert offline_page.get_attribute("html", "data-boot") == "snapshot"
