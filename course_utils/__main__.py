from course_utils.commands.cli import app

app(prog_name="course")
