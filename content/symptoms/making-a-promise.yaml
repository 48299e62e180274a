sli#preset=afternoon:
  - The dashboards are green, and customers are complaining
  - The health check passes while real requests fail
  - Uptime says 100%, and the site is slow
  - Monitoring shows nothing wrong, and support is flooded with tickets
  - Responses are 200 OK, and too slow to be of use
percentiles#preset=canary:
  - p99 is high but the mean is fine
  - Two dashboards disagree about the p99
  - A slow canary does not show in the averaged percentiles
  - The average hides the slow requests
response-time#preset=paged:
  - The SLO is missed before anyone has logged in
  - It takes too long to notice a bad deploy and roll back
  - Incidents take too long to detect and resolve, and MTTR is high
dependency-budget#preset=pay:
  - A third party’s outages are spending our error budget
  - Our SLO is higher than a vendor’s SLA
  - We go down whenever a provider or an external API does
