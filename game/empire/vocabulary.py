from game.empire.effect_words import VOCABULARY

__all__ = ["VOCABULARY"]
