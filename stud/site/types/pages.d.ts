// The data of "How to play" and the worked examples, from pages.py and example_story.py.

type ToldFrame = ExampleFrame & { told: string[]; cited: string[] };
interface StudPage {
  pictures: Dict<TablePicture[]>;
}
