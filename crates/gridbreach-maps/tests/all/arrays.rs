//! Arrays as programming languages write and print them.

use gridbreach_maps::{Format, Reader};

use crate::*;

#[test]
fn what_the_common_languages_write_or_print_is_read() {
    for text in [
        "grid = [[0,1,0],[2,0,-1]], k = 1",
        "Input: grid = [[0,1,0],[2,0,255]]\n1",
        "[[0,1,0],[2,0,255]]\n12",
        "Here's my grid: [[0,1,0],[2,0,255]] (it's small)",
        "const cave = [\n  [0, 1, 0],   // it's [9, 9]\n  /* two */ [2, 0, 255],\n];",
        "start = [0, 0]\nmaze = [  # 0 1 2\n  [0, 1, 0],  # top\n  [2, # hard\n 0, 255]\n]",
        "{ { 0, 1, 0 },\n  { 2, 0, 255 } }",
        "[0, 1, 0]\n[2, 0, 255]",
        "{0, 1, 0},\n{2, 0, 255},",
        "(0, 1, 0)\n(2, 0, 255)\nprint(grid)",
        "((0, 1, 0), (2, 0, 255))",
        "[(0, 1, 0), (2, 0, 255)]",
        "array([[  0,   1,   0],\n       [  2,   0, 255]], dtype=uint8)",
        "g = np.array(([0, 1, 0], [2., 0., -1.]), dtype=np.int8)",
        "[[np.int64(0), np.int64(1), np.int64(0)], [np.int64(2), np.int64(0), np.int64(-1)]]",
        "#include <stdio.h>\nint main() {\n  int g[2][3] = {{0,1,0},{2,0,-1}};\n  f(g[0][1]);",
        "std::vector<std::vector<int>> g{{0,1,0},{2,0,255}};",
        "int[][] g = new int[][]{ new int[]{0,1,0}, new int[3] {2,0,255} };",
        "var g = new int[,] { {0,1,0}, {2,0,255} };",
        "g := [2][3]int{\n\t{0, 1, 0},\n\t[]int{2, 0, 255},\n}",
        "[[0 1 0] [2 0 255]]",
        "let g: [[u8; 3]; 2] = [[0u8, 1, 0], [2, 0, 0xFF]];",
        "let g = vec![vec![0, 1, 0], vec![2_i32, 0, 255]];",
        "const G: &[&[u8]] = &[&[0, 1, 0], &[2, 0, 255]];",
        "let g: [[Int]] = [[0, 1, 0], [2, 0, 255]]",
        "val g = arrayOf(\n  intArrayOf(0, 1, 0),\n  intArrayOf(2, 0, 255)\n)",
        "$g = array(array(0, 1, 0), array(2, 0, 255));",
        "local g = {\n  {0, 1, 0}, -- top\n  {2, 0, 255}\n}",
        "A = [0 1 0; 2 0 255];",
        "{\"name\": \"cave\", \"start\": [0, 0], \"grid\": [[0,1,0],[2,0,255]], \"k\": 1}",
        "```python\ngrid = [[0,1,0],\n        [2,0,255]]\n```",
        "[['.', '#', ' '], ['2', \"0\", '*']]",
        "[[. # .]\n [2 . *]]",
        "[\".#.\", \"2.*\"]",
        "np.array(['010', '20*'])",
        "['.#.' '2.*']",
        "String[] m = {\n  \".#.\",\n  \"2.*\"\n};",
        "char[][] m = {\".#.\".toCharArray(), \"2.*\".toCharArray()};",
        "[list('.#.'), list('2.*')]",
        "maze = (\n  \".#.\\n\"\n  \"2.*\\n\"\n)",
        "const M: [&[u8]; 2] = [b\".#.\", b\"2.*\"];",
        "\".#.\",\n\"2.*\"",
    ] {
        for text in [text.to_owned(), text.replace('\n', "\r\n")] {
            assert_eq!(rows(&read(&text)), [[0, 1, 0], [2, 0, 255]], "{text}");
            let given = read_with(&Reader::new().format(Format::Json), &text);
            assert_eq!(given, read(&text), "{text}");
        }
    }
}

#[test]
fn a_pasted_k_is_the_budget() {
    for (text, budget) in [
        ("grid = @, k = 1", Some(1)),
        ("Input: grid = @, k=12\nOutput: 6", Some(12)),
        ("const int K = 3;\nint g[2][2] = @;", Some(3)),
        ("k: int = 4\ngrid = @\nprint(solve(grid, k))", Some(4)),
        ("{\"k\":0,\"grid\":@}", Some(0)),
        ("{\"grid\":@,\"k\":2.0}", Some(2)),
        ("{\"grid\":@,\"k\":\"2\"}", Some(2)),
        ("@\n3", Some(3)),
        ("int main() {\nint k = 5;\nint g[2][2] = @;\n}", Some(5)),
        ("{\"map\":@,\"camera\":{\"k\":0}}", None),
        ("{\"camera\":{\n\"k\":0\n},\n\"level\":{\"map\":@,\"k\":2}}", Some(2)),
        ("g = @ // k = 1", None),
        ("g = @;\nfor (int k = 0; k < 4; k++) {}", None),
        ("g = @\nrank = 2\nif k == 1: k += 1", None),
    ] {
        assert_eq!(read(&text.replace('@', "[[0,1],[1,0]]")).budget(), budget, "{text}");
    }
    assert_refused("k = 1\ng = [[0,1],[1,0]]\nk = 2", &["line 3", "second k"]);
}

#[test]
fn a_flat_array_needs_its_format() {
    let text = "n = 2;\nconst tiles = [\n  0, 1, 0,\n  2, 0, 255,\n];";
    assert_refused(text, &["line 2", "flat", "--format json"]);
    assert_eq!(rows(&read_with(&as_format(Format::Json), text)), [[0, 1, 0], [2, 0, 255]]);
}

#[test]
fn the_map_is_the_one_array_of_an_object_that_reads_as_one() {
    for text in [
        r#"{"tags": ["cave"], "rows": ["..#", "..."]}"#,
        r#"{"rows": ["..#", "..."], "tags": ["underground", "dark"], "box": [[0.5, 1.5]]}"#,
    ] {
        assert_eq!(rows(&read(text)), [[0, 0, 1], [0; 3]], "{text}");
    }
    assert_refused(r#"{"ends": [[0, 0], [1, 2]], "rows": ["..#", "..."]}"#, &["second array"]);
    assert_refused(r#"{"ends": [[0, 0], [1, 2]], "rows": ["..x", "..."]}"#, &["--legend x="]);
    assert_refused(r#"{"rows": ["WFW", "FFW"], "ends": [[0, 0], [1, 2]]}"#, &["--legend W="]);
}

#[test]
fn a_blank_line_between_rows_without_outer_brackets_is_refused() {
    assert_refused("[0,1]\n[1,0]\n\n[0,0]\n[1,1]", &["line 3", "two maps"]);
    for text in
        ["[[0,1],\n[1,0],\n\n[0,0]]", "[0,1]\n\n[1,0]\n\n[0,0]", "[0,1]\n[1,0]\n[0,0]\n\nend"]
    {
        assert_eq!(rows(&read(text)), [[0, 1], [1, 0], [0, 0]], "{text}");
    }
}

#[test]
fn what_is_skipped_is_reported() {
    let warnings = ["line 1: skipped \"grid =\" before the array"];
    assert_eq!(read("grid = [[0,1],[1,0]], k = 1").warnings(), warnings);
    let rest = read("[[0,1],[1,0]], start = 3, k = 1, goal = 4");
    let skipped = |text| format!("line 1: skipped \"{text}\" after the array");
    assert_eq!(rest.warnings(), ["start = 3", "goal = 4"].map(skipped));
    assert!(read("[\n[0,1], // note\n[1,0],\n];").warnings().is_empty());
    assert_eq!(read(&format!("[[0]]{}", "\nend".repeat(1000))).warnings().len(), 25);
}

#[test]
fn strings_hold_marks_and_escapes() {
    for text in ["[['S', ' ', '#'], [' ', ' ', 'G']]", r#"["S.\x23", "\u002e\u{2e}G"]"#] {
        let map = read(text);
        assert_eq!(rows(&map), [[0, 0, 1], [0, 0, 0]]);
        assert_eq!([map.starts(), map.goals()].concat(), positions(&[(0, 0), (1, 2)]));
    }
    let reader = with_legend(&["\\=2", "\"=3", "🧱=4", "]=5"]);
    let text = r#"["\\\"]", "\ud83e\uddf1\U0001f9f1🧱", r'\\.']"#;
    assert_eq!(rows(&read_with(&reader, text)), [[2, 3, 5], [4, 4, 4], [2, 2, 0]]);
    assert_eq!(rows(&read("[\"S.G\"]")), [[0, 0, 0]]);
}

#[test]
fn quoted_digits_are_rows_unless_they_differ_in_width() {
    assert_eq!(rows(&read("\"0010\",\n\"0010\",\n\"0000\""))[1], [0, 0, 1, 0]);
    assert_eq!(rows(&read("'111'\n'101'")), [[1, 1, 1], [1, 0, 1]]);
    assert_eq!(rows(&read("[\"111\", \"101\"]")), [[1, 1, 1], [1, 0, 1]]);
    assert_eq!(rows(&read("[[\"010\"], [\"001\"]]")), [[0, 1, 0], [0, 0, 1]]);
    assert_eq!(rows(&read("[[\"111\", \"0\"]]")), [[111, 0]]);
    assert_eq!(rows(&read("\"wall\"\n\"10\"\n\"0\"\n\"255\"")), [[10], [0], [255]]);
    assert_refused("\"0010\",\n\"001\"", &["line 2", "3 cells"]);
}

#[test]
fn brackets_in_a_title_do_not_make_a_map_an_array() {
    for title in ["From (0, 0) to (1, 2)", "Walls at [[0, 1], [1, 0]]", "Key: ['#', '.']"] {
        for map in [".#.\n#..", "0,1,0\n1,0,0", "'0','1','0'\n'1','0','0'"] {
            assert_eq!(rows(&read(&format!("{title}\n{map}"))), [[0, 1, 0], [1, 0, 0]], "{title}");
        }
    }
    assert_eq!(rows(&read("Map [v2]\n\"0\",\"1\"")), [[0, 1]]);
    assert_eq!(rows(&read("Ends [(0, 0), (0, 1)]\n[[0, 1]]")), [[0, 1]]);
    assert_eq!(rows(&read_with(&with_legend(&["[=2", "]=3"]), "[[0]]")), [[2, 2, 0, 3, 3]]);
}

#[test]
fn a_string_of_several_lines_is_a_text_map() {
    for text in ["maze = '''\n.#.\n2.*\n'''", "const maze = `\n.#.\n2.*\n`;"] {
        assert_eq!(rows(&read(text)), [[0, 1, 0], [2, 0, 255]], "{text}");
    }
}

#[test]
fn a_bad_array_is_refused_at_its_place() {
    assert_refused("[[0,1],\n [0]]", &["line 2, column 4", "1 cell"]);
    assert_refused("[[0,null]]", &["line 1, column 5", "\"null\" is not a number"]);
    assert_refused("g = [[True, False]]", &["column 7", "a wall as 1"]);
    assert_refused("[[0,,1]]", &["column 5", "empty"]);
    assert_refused("[\"S.\", \".x\"]", &["column 10", "--legend x=wall"]);
    assert_refused("[[0,1],[0,", &["ends before"]);
    assert_refused("[[0,1],[0,1],", &["ends before"]);
    assert_refused("[[0,1], row, [0,1]]", &["column 9", "expected a row"]);
    assert_refused("[[0,1],[0,[1]]]", &["column 11", "nested too deeply"]);
    assert_refused("[[0,[1]],\n[0,1],\n[0,1]]", &["line 3", "closes no array"]);
    assert_refused("[[0 0 ... 0 0]\n [0 0 ... 0 0]]", &["column 7", "not printed"]);
    assert_refused("[[0 0]\n ...\n [0 0]]", &["line 2", "not printed"]);
    assert_refused("moves = [[0,1],[1,0]]\ngrid = [[0]]", &["line 2", "second array"]);
    assert_refused("[[[0,1],[1,0]],[[0,1],[1,0]]]", &["second array"]);
    for text in ["[0,1]", "[\n0,\n1,\n0\n]", "[]", "[[]]", "{\"a\": 1}", &"[".repeat(1_000_000)] {
        assert_refused(text, &["no array of rows"]);
    }
}
