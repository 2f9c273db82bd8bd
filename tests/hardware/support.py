from PIL import Image, ImageDraw


class FakeClock:
    now = 100.0

    def __call__(self):
        return self.now


def picture(*boxes):
    frame = Image.new("1", (128, 64))
    for x, y, width, height in boxes:
        ImageDraw.Draw(frame).rectangle((x, y, x + width - 1, y + height - 1), fill=255)
    return frame


def shows(board, frame):
    return board.chip.image().tobytes() == frame.tobytes()
