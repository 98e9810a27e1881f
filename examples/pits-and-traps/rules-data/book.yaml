format: 1
title: Pits and Traps
subtitle: Two deadly board sections for Warhammer Quest
notice: Unofficial fan work. Not made, approved or endorsed by Games Workshop.
icon: rope-bridge

editions:
  supplement: {label: P&T, name: Pits & Traps (2000)}

pieces:
  L: {name: leader, style: friend, icon: old-lantern}
  A: {name: adventurer, style: friend, icon: visored-helm}
  M: {name: monster, style: foe, icon: orc-head}
  P: {name: pit, style: hazard, icon: open-pit}
  IN: {name: entrance, style: mark}
  OUT: {name: exit, style: mark}

front: [foreword]
back: [credits]

contents:
  - chapter: The adventure
    id: adventure
    icon: secret-door
    intro: Where the two sections lie in the dungeon, and what you gain by braving them.
    sections: [getting-there, secret-way, rewards]
  - chapter: The Crossroads of Doom
    id: crossroads
    icon: lever
    intro: Four corridors, one turning platform, and levers that do as they please.
    sections: [crossroads-setup, levers]
  - chapter: The Bridge of Despair
    id: bridge
    icon: rope-bridge
    intro: The door is just across the pit, but the bridge will not keep still.
    sections: [bridge-setup, crossing, jumping]
