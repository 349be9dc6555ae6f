use crate::program::anygo;

#[test]
fn it_gives_a_figure_for_playouts_and_for_search() {
    let figures = anygo(["bench", "--board", "torus:5", "--time", "0.02", "--threads", "2", "--json"]).json();
    assert_eq!(figures.iter().map(|figure| &figure["measure"]).collect::<Vec<_>>(), ["uniform", "search"]);
    assert!(figures.iter().all(|figure| figure["board"] == "torus:5" && figure["playouts"].as_f64() > Some(0.0)));
}

#[test]
fn bench_measures_the_network_with_each_kernel_and_in_search() {
    let figures = anygo(["bench", "--network", "--board", "5", "--time", "0.02", "--threads", "2", "--json"]).json();
    let (search, kernels) = figures.split_last().unwrap();
    assert_eq!(kernels[0]["kernel"], "portable");
    assert!(kernels.iter().all(|figure| figure["evaluations"].as_f64() > Some(0.0)));
    assert!(search["visits"].as_f64() > Some(0.0) && search["visits_on_threads"].as_f64() > Some(0.0));
}

#[test]
fn an_impossible_board_is_refused_before_anything_is_measured() {
    let run = anygo(["bench", "--board", "9", "--board", "99"]);
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
}
