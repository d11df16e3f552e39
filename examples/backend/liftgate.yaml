metrics:
  - { key: applied, kind: conversion, event: application }
experiments:
  - key: loan-headline
    status: running
    traffic: 100
    variants:
      - { key: control, value: Apply for a loan }
      - { key: quick, value: Get an answer in two minutes }
    goals: [applied]
decisions:
  - key: loan-limit
    rules: |
      if not has(country) or country not in ["DE", "SG"] then 0
      else if profile.credit_score >= 700 then profile.credit_score * 20
      else if profile.credit_score >= 600 then 2000
      else 0
