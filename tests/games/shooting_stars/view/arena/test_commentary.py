from game.games.shooting_stars.view.arena.commentary import Commentary, Weight


def test_a_sentence_stays_long_enough_to_be_read_unless_weightier_news_comes():
    commentary = Commentary()
    commentary.say("first snip", Weight.CUT)
    commentary.say("second snip", Weight.CUT)
    assert commentary.words == "first snip"
    commentary.say("home", Weight.HOME)
    assert commentary.words == "home"
    commentary.update(2)
    commentary.say("third snip", Weight.CUT)
    assert commentary.words == "third snip"


def test_a_sentence_goes_as_soon_as_it_is_untrue():
    commentary, leaders = Commentary(), ["Ada"]
    commentary.say("Ada leads", Weight.LEAD, lambda: leaders[-1] == "Ada")
    leaders.append("Ben")
    assert commentary.words == ""
    commentary.say("Ben leads", Weight.LEAD)
    assert commentary.words == "Ben leads"
