import csv
import io
from pathlib import Path

import pytest

from pbem import BadFile, BadSetup
from pbem.files.roster import MAX_ROWS, read_roster
from pbem.people.roster import RosterRow, name_newcomers, playable

SAMPLE = Path(__file__).parents[2] / "sample_games" / "roster.csv"
TWO = [("Zoë Müller", "zoe@example.org"), ("Bob Brown", "bob@example.org")]


def saved(text, encoding="utf-8"):
    Path("club.csv").write_bytes(text.encode(encoding))
    return Path("club.csv")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Name,Email\nZoë Müller,zoe@example.org\nBob Brown,bob@example.org", "utf-8-sig"),
        ("Name\tEmail\r\nZoë Müller\tzoe@example.org\r\nBob Brown\tbob@example.org\r\n", "utf-16"),
        ("sep=;\nName;Vorname;E-Mail-Adresse\nMüller;Zoë;zoe@example.org\nBrown;Bob;bob@example.org", "cp1252"),
        ("Nombre;Apellidos;Correo electrónico\nZoë;Müller;zoe@example.org\nBob;Brown;bob@example.org", "cp1252"),
        (
            "Members,,\nAsk host@example.org,,\n,,\nNo.,Your name *,E-mail:\n1, Dr. Zoë  Müller,zoe@example.org \n,,\n"
            '2,"Brown, Bob",mailto:bob@example.org\nNo.,Your name *,E-mail:',
            "utf-8",
        ),
        (
            "First Name,Last Name,Notes,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Value\n"
            'Zoë,Müller,"ask\nsue@example.org",* Home,zoe@example.org ::: z@example.org,\n'
            "Taxi,,,,,\nBob,Brown,,,,bob@example.org",
            "utf-8",
        ),
        ("Name,Address,Mum's email,Email\nZoë Müller,1,p@x.org,zoe@example.org\nBob Brown,,,bob@example.org", "utf-8"),
        ("Time,Email,What is your name?\n1,zoe@example.org,Zoë Müller\n2,bob@example.org,Bob Brown", "utf-8"),
        ("Name of player,Email\nZoë Müller,zoe@example.org\nBob Brown,bob@example.org", "utf-8"),
        ("No,Name,Email,Fee\n1,Zoë Müller,zoe@example.org,5\n2,Bob Brown,bob@example.org,5\n3,,,\n,,,10", "utf-8"),
        ("Member,Name,Email\n1,Zoë Müller,zoe@example.org\n2,Bob Brown,bob@example.org", "utf-8"),
        ("Member?,Full name,Email\nyes,Zoë Müller,zoe@example.org\nno,Bob Brown,bob@example.org", "utf-8"),
        ("Player #,Player,Email\nA1,Zoë Müller,zoe@example.org\nA2,Bob Brown,bob@example.org", "utf-8"),
        ("Etunimi;Sukunimi;Sähköposti\nZoë;Müller;zoe@example.org\nBob;Brown;bob@example.org", "utf-8"),
        ("Time,Username,What is your name?\n1,zoe@example.org,Zoë Müller\n2,bob@example.org,Bob Brown", "utf-8"),
        (
            "Name,Primary Email,Secondary Email,Language\nZoë Müller,zoe@example.org,z@x.org,English (United States)\n"
            "Bob Brown,,bob@example.org",
            "utf-8",
        ),
        ("Zoë,Müller,zoe@example.org\nBob,Brown,bob@example.org", "utf-8"),
        ("Zoë Müller <zoe@example.org>\nBob Brown <bob@example.org>", "utf-8"),
    ],
)  # fmt: skip
def test_a_roster_is_read_as_people_have_it(text, encoding):
    rows, _ = read_roster(saved(text, encoding))
    assert [(row.full_name.removeprefix("Dr. "), row.address) for row in rows] == TWO
    assert list(name_newcomers(rows, []).values()) == ["Zoë", "Bob"]


def test_every_bad_row_is_named_and_nobody_is_imported(host):
    rows = [
        "Ann,ann@example.org,",
        "Bob,bob@,",
        "Cy,,",
        ",di@example.org,",
        "Tom & Sue,t@example.org,",
        "Jo,j@x.org,xx",
    ]
    with pytest.raises(BadFile) as refusal:
        host.import_people(saved("\n".join(["Name,Email,Language", "", *rows])))
    faults = str(refusal.value).splitlines()
    assert [fault.split(":")[0] for fault in faults[:-1]] == [f"club.csv, line {line}" for line in range(4, 9)]
    assert host.people() == []


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("", "no mail addresses"),
        ("PK\x03\x04", "save it as CSV"),
        ('Name,Email\n"Ann,ann@example.org\nBob,bob@example.org', "line 2: this is not CSV"),
        ("Ann,ann.example.org\nBob,bob@example.org", "line 1"),
        ("Name,Email,Playing name\nJo,j@x.org,Big Jo", "line 2: .* cannot be a playing name"),
        ("Name,Email,Playing name\nJo,j@x.org,Ace\nAl,a@x.org,ace", "line 3: line 2 has the playing name"),
        ("Name,Email\n£ukasz,l@x.org", "CSV UTF-8"),
        ("Email,Paid\nj@x.org,yes\na@x.org,no", "Head one Name"),
        ("Name,Email\n" + "Ann,ann@example.org\n" * (MAX_ROWS + 1), "limit of 20,000 rows"),
    ],
    ids=["empty", "workbook", "quote", "first row", "two words", "twice", "garbled", "no names", "long"],
)
def test_a_bad_file_is_refused(text, fix):
    with pytest.raises(BadFile, match=fix):
        read_roster(saved(text))


def test_playing_names_differ_and_are_never_words_of_the_game():
    full = ["Mary Smith", "Mary Small", "Mary", "Mary Smith", "Day Away", "Block", "4", "D'Arcy", "x" * 50, "x" * 51]
    rows = [RosterRow(name, f"{n}@example.org") for n, name in enumerate(full)]
    names = list(name_newcomers(rows, []).values())
    assert names[:8] == ["MaryS", "MarySm", "Mary", "MarySmi", "Day", "Block2", "4-2", "DArcy"]
    assert len(set(names)) == len(names) and all(map(playable, names))


def test_importing_again_changes_nothing_mails_nobody_and_lifts_no_stop(db, host):
    assert len(host.import_people(SAMPLE, dry_run=True).people) == 14 and host.people() == []
    host.import_people(SAMPLE)
    host.sql("UPDATE mailboxes SET stopped_at = 1 WHERE mailbox = 'bob@example.org'")
    host.sql("UPDATE persons SET language = 'fr' WHERE name = 'José'")  # his own choice
    before = host.people_csv()
    for file in (SAMPLE, saved(before)):
        assert not any(person.new for person in host.import_people(file).people)
        assert host.people_csv() == before
    rows = {row["name"]: row for row in csv.DictReader(io.StringIO(before))}
    assert (rows["Bob"]["status"], rows["José"]["language"], rows["Zoë"]["language"]) == ("stopped", "fr", "de")
    assert rows["Tom"]["address"] == rows["Sue"]["address"]
    assert host.mails() == {}


def test_a_new_playing_name_is_the_same_person_and_a_partner_is_not(db, host):
    host.import_people(saved("Name,Email\nRobert Jones,r@x.org\nDaniel Lee,lee@x.org"))
    file = saved("Name,Email,Playing name\nRobert Jones,r@x.org,Bob\nDaniela Lee,lee@x.org")
    assert "pbem people remove Daniel=lee@x.org" in host.import_people(file).notes[-1]
    assert host.import_people(file).notes == []
    assert [person.name for person in host.people()] == ["Bob", "Daniel", "Daniela"]
    assert host.remove_person("Daniel=lee@x.org") == "Daniel"


def test_the_export_imports_elsewhere_as_it_is_and_holds_no_formula(run, monkeypatch, tmp_path):
    run("people", "add", "+Ann Lee=-ann@example.org", "Ann Lee=lee@example.org", "--language", "es")
    export = run("people", "--csv").stdout
    assert not any(cell.startswith(("+", "-")) for row in csv.reader(io.StringIO(export)) for cell in row)
    monkeypatch.setenv("PBEM_HOME", str(tmp_path / "other"))
    run("people", "import", saved(export))
    assert run("people", "--csv").stdout == export


def test_somebody_on_the_roster_can_be_seated_removed_and_forgotten(host):
    host.start(["mary=mary@example.org", "bob", "cy"])
    people = host.import_people(
        saved("Name,Email\nMary Smith,Mary@example.org\nMary Jones,mj@example.org\nDi,di@x.org")
    )
    assert [(person.name, person.new) for person in people.people] == [("mary", False), ("MaryJ", True), ("Di", True)]
    assert set(host.start(["@maryj", "@mary", "cy"], "h")) == {"mj", "mary"}
    host.add_people(["Ed=ed@example.org"])
    host.remove_person("ed")
    host.forget("di@x.org")
    assert [person.name for person in host.people()] == ["bob", "cy", "mary", "MaryJ"]
    with pytest.raises(BadSetup, match="ann=ann@example"):
        host.add_people(["Fay"])


def test_a_games_language_is_for_those_who_have_none(host):
    host.add_people(["ann=ann@example.org"], language="fr")
    host.start(language="German")
    assert dict(host.sql("SELECT name, language FROM persons")) == {"ann": "fr", "bob": "de", "cy": "de"}
