from game.chronicle.sentences import Name, Phrasebook, counted, names, plain, say


def test_a_name_is_never_recased_or_read_as_a_pattern():
    assert say("{0} met {1}.", Name("ysolde {1}"), "them") == (Name("ysolde {1}"), " met ", "them", ".")
    assert plain(say("{0} fell.", "an army")) == "An army fell."


def test_lists_and_counts_read_as_english():
    assert [plain(names("abc"[:n])) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [counted(n, "turn") for n in (0, 1, 12, 13)] == [
        "no turns",
        "one turn",
        "twelve turns",
        "13 turns",
    ]


def test_a_kind_of_fact_is_not_put_the_same_way_twice_running():
    phrases = Phrasebook({"rain": ("It rained.", "Rain fell.")})
    assert [plain(phrases.say("rain")) for _ in range(3)] == ["It rained.", "Rain fell.", "It rained."]
