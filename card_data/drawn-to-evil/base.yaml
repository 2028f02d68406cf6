cards:
  - id: understanding
    name: Understanding
    kind: base
    copies: 8
    stop: true
    values: {reason: 2, weird: 1, passion: -1, soul: -2, might: 0}

  - id: devotion
    name: Devotion
    kind: base
    copies: 8
    stop: true
    values: {reason: 0, weird: 2, passion: 1, soul: -1, might: -2}

  - id: pleasure
    name: Pleasure
    kind: base
    copies: 8
    stop: true
    values: {reason: -2, weird: 0, passion: 2, soul: 1, might: -1}

  - id: rest
    name: Rest
    kind: base
    copies: 8
    stop: true
    values: {reason: -1, weird: -2, passion: 0, soul: 2, might: 1}

  - id: resolve
    name: Resolve
    kind: base
    copies: 8
    stop: true
    values: {reason: 1, weird: -1, passion: -2, soul: 0, might: 2}
