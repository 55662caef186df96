"""The expansion's tiles in play: quests, gifts, map pieces and towers."""
