title: That massive Slack outage this month? It started with an AWS networking error
by: Protocol
year: 2021
url: https://www.protocol.com/enterprise/slack-outage-january-aws
note: An account of the analysis that Slack sent to customers. We read its first part.
