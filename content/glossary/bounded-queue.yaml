term: Bounded queue
definition: A queue with a limit on its length. A request that finds it full is refused.
