options:
  - id: always-return-to-stairs
    title: Always return to the stairway
    summary: No quest is won until the heroes are back at the stairway.
    editions: [us]
  - id: rework-failed-quests
    title: Rework failed quests
    summary: The evil wizard changes a failed quest before the heroes try it again.
    editions: [us]

sections:
  - id: ending-a-quest
    title: Ending a quest
    clauses:
      - id: winning
        title: Winning
        index: [victory, completing a quest, end of the game]
        editions: [uk1, uk2]
        gist: Meet the goal; return only if told to
        text: >-
          The heroes win by meeting the goal that was read out at the start of the {term}`quest`.
          Some quests also ask them to return to the {term}`stairway`.
        variants:
          - when: always-return-to-stairs
            gist: Meet the goal, and return to the stairway
            text: >-
              The heroes win by meeting the goal that was read out at the start of the
              {term}`quest`, and then returning to the {term}`stairway`.
      - id: losing
        title: Losing
        index: [defeat]
        editions: [uk1, uk2, us]
        text: The {term}`evil wizard` wins if all the heroes die, or if they leave with the quest undone.
      - id: leaving-the-dungeon
        title: Leaving the dungeon
        index: [giving up, abandoning a quest, escaping]
        editions: [uk1, uk2, us]
        text: >-
          To leave the dungeon, end your move on the stairway. You may do so before the goal is met,
          and give up the quest.
      - id: monsters-off-stairs
        title: Monsters and the stairway
        editions: [uk2]
        gist: Monsters may not land on it
        text: A {term}`monster` never ends its move on the stairway.
      - id: quest-reward
        title: The reward
        index: [reward]
        editions: [uk1, uk2, us]
        text: If the quest offers a reward for finishing it, split the reward among the heroes.
      - id: marking-quests
        title: Keeping a record
        editions: [us]
        gist: Marked on the hero's sheet
        text: Mark each quest that you complete on your hero's sheet.
      - id: retrying
        title: Trying again
        index: [replaying a quest, failed quest]
        editions: [uk1, uk2]
        gist: Replay it, with all its monsters
        text: >-
          You may try a failed quest again, with the survivors or with new heroes. All its monsters
          are back in their places.
        note: One printing of the UK second edition leaves out part of its text on ending a quest.
        variants:
          - when: rework-failed-quests
            gist: The evil wizard alters it first
            text: >-
              You may try a failed quest again, with the survivors or with new heroes. First the evil
              wizard restocks it and alters it, so that you can't rely on what you learnt.
