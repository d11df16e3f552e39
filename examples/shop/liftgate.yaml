metrics:
  - { key: bought, kind: conversion, event: purchase }
  - { key: revenue, kind: sum, event: purchase, value: properties.amount }
experiments:
  - key: buy-button
    status: running
    public: true
    unit: anonymousId
    traffic: 100
    variants:
      - { key: control, value: Buy }
      - { key: bold, value: Buy now }
    goals: [bought, revenue]
decisions:
  - key: free-shipping
    public: true
    rules: 'true'
    offValue: false
