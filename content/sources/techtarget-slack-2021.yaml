title: Massive Slack outage caused by AWS gateway failure
by: TechTarget
year: 2021
url: https://www.techtarget.com/searchunifiedcommunications/news/252495267/Massive-Slack-outage-caused-by-AWS-gateway-failure
note: It quotes the analysis that Slack sent to customers. We read its first part.
