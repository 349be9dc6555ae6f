//! Figures for Prometheus. No label takes its value from a client, so their number is bounded.

use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

type Label = [(&'static str, &'static str); 1];

pub struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, String); 2], Counter>,
    request_seconds: Family<[(&'static str, String); 1], Histogram>,
    pub guard_refusals: Family<Label, Counter>,
    pub jobs_waiting: Family<Label, Gauge>,
    pub job_seconds: Family<Label, Histogram>,
    pub connections: Gauge,
    pub sockets: Gauge,
    pub games_in_memory: Gauge,
    pub games_created: Counter,
    pub games_loaded: Counter,
    pub games_removed: Counter,
    pub append_seconds: Histogram,
    pub conflicts: Counter,
    pub store_failures: Counter,
    pub computer_refusals: Counter,
}

fn seconds() -> Histogram {
    Histogram::new([0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0])
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("anygo");
        let to = &mut registry;
        let timer: fn() -> Histogram = seconds;
        Self {
            requests: add(to, "requests", "Requests by route and status", Family::default()),
            request_seconds: add(to, "request_seconds", "Time to answer", Family::new_with_constructor(timer)),
            guard_refusals: add(to, "guard_refusals", "Refusals by each guard", Family::default()),
            jobs_waiting: add(to, "jobs_waiting", "Jobs that wait for a thread", Family::default()),
            job_seconds: add(to, "job_seconds", "Time that jobs ran", Family::new_with_constructor(timer)),
            connections: add(to, "connections", "Open connections, with WebSockets", Gauge::default()),
            sockets: add(to, "sockets", "Open WebSockets", Gauge::default()),
            games_in_memory: add(to, "games_in_memory", "Games held in memory", Gauge::default()),
            games_created: add(to, "games_created", "Games and records stored", Counter::default()),
            games_loaded: add(to, "games_loaded", "Games read into memory", Counter::default()),
            games_removed: add(to, "games_removed", "Games removed because nobody joined them", Counter::default()),
            append_seconds: add(to, "append_seconds", "Time to make a change durable", seconds()),
            conflicts: add(to, "conflicts", "Writes that another process came before", Counter::default()),
            store_failures: add(to, "store_failures", "Failures of the database", Counter::default()),
            computer_refusals: add(
                to,
                "computer_refusals",
                "Actions of the computer that the referee refused",
                Counter::default(),
            ),
            registry,
        }
    }

    pub fn answered(&self, route: &str, status: u16, took: Duration) {
        self.requests.get_or_create(&[("route", route.to_owned()), ("status", status.to_string())]).inc();
        self.request_seconds.get_or_create(&[("route", route.to_owned())]).observe(took.as_secs_f64());
    }

    pub fn refused_by(&self, guard: &'static str) {
        self.guard_refusals.get_or_create(&[("guard", guard)]).inc();
    }

    pub fn text(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        encode(&mut text, &self.registry).map(|()| text)
    }
}

/// Counts one in a gauge for as long as it lives.
pub struct Counted(Gauge);

impl Counted {
    pub fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
