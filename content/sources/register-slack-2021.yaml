title: Slack fingers AWS auto-scaling failure in January outage postmortem
by: The Register
year: 2021
url: https://www.theregister.com/2021/02/02/slack_outage_aws_autoscaling/
note: An account of Slack’s report, with quotations. We read its first part.
