stuck-socket#preset=counter:
  - A job hangs for minutes, with no error
  - A Lambda stalls on an SDK call until it times out
  - A process freezes, and logs nothing
stuck-socket#preset=cause:
  - A dead socket hangs, then fails with ETIMEDOUT or ECONNRESET
