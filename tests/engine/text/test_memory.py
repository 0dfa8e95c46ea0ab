from softspell_gui.engine.text.memory import WordMemory


def test_a_word_is_asked_about_once_until_the_memory_is_full():
    asked = []
    memory = WordMemory(lambda words: asked.append(words) or {word: len(word) for word in words}, size=2)
    assert memory(["a", "bb", "a"]) == [1, 2, 1]
    assert memory(["bb", "ccc"]) == [2, 3]
    assert memory(["bb"]) == [2]
    assert asked == [["a", "bb"], ["ccc"], ["bb"]]
