// For the instructor: a missed question, or an exam paper, as the trainee saw it.
(async () => {
  const query = new URLSearchParams(location.search);
  /** @type {(name: string) => number} */
  const id = (name) => Number(query.get(name));
  const path = query.has("sitting")
    ? `sittings/${id("sitting")}`
    : `trainees/${id("trainee")}/answers/${id("answer")}`;
  /** @type {{status: number, reply: SchoolView}} */
  const { status, reply } = await StudSchool.call(path);
  StudSchoolView.show(reply);
  if (status !== 200) StudTraining.notify(reply.error ?? StudTraining.say("offline"));
})();
