rulings:
  - id: price-of-spikes
    title: The price of spikes
    about: buying-spikes
    when: ehq-spikes
    set: {spike_pack_price: 5}
    why: >-
      The rule for spiking doors and the price list disagree. We follow the list, where spikes cost
      the same as a torch or a flask of oil.
  - id: refilling-is-an-action
    title: Refilling a lantern
    about: hero-actions
    when: ehq-light
    published: The list of actions leaves out refilling a lantern.
    ours: It is on the list.
    why: The rule for lanterns says that refilling one takes an action.
  - id: dousing-is-an-action
    title: Putting out a fire
    about: hero-actions
    when: ehq-fires
    published: The list of actions leaves out putting out a fire.
    ours: It is on the list.
    why: The rule for fires says that putting out a square takes an action.
  - id: reach-of-dark-vision
    title: The reach of extra-sensory vision
    about: dark-vision
    when: ehq-light
    published: About 4 squares, which is said to be like a torch. A torch lights 6.
    ours: About 4 squares, which is less than a torch.
    why: We keep both distances and drop the comparison, so that a light is worth carrying.
