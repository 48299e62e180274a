budget#preset=overspent:
  - The error budget is spent, and releases are frozen
  - We missed the SLO this month
burn-alerts#preset=old-rule:
  - Alerts are noisy, and wake people for blips
  - False alarms have tired out the on-call
  - Paged at night, and it had cleared by itself
  - Too many alerts, so people ignore them
burn-alerts#preset=flapping:
  - An alert keeps firing and resolving
  - A flapping alert goes on firing after the fix
burn-alerts#preset=leak:
  - A low, steady error rate never sets off an alert
alert-rules#preset=quiet:
  - One failed request pages us when traffic is low
alert-rules#preset=low-target:
  - The Prometheus rule can never fire
backtest#preset=sample:
  - We had an outage and no alert fired
  - Customers told us before the monitoring did
  - The alert fired late, or nobody was paged
