utilisation#preset=one:
  - Latency shoots up before the CPU is full
  - A little more traffic made it much slower
  - It is slow at peak hours
  - Latency doubled when traffic rose by a tenth
  - Requests queue at 80% CPU
balancer#preset=race:
  - Load is uneven, with some servers hot and others idle
  - Round robin leaves a hot spot on one server
balancer#preset=sinkhole:
  - A broken server attracts most of the traffic
  - Errors rose and latency fell after a deploy
zones#preset=falls:
  - One zone failed, and the others were overloaded
  - Failing over took down the healthy region
  - We lost a data centre, and the rest lacked the capacity
