"""Every use case, behind `handle` and `act`. It queues notices, but reads no reply and sends nothing."""
