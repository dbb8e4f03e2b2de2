KEY = "Idempotency-Key"


def test_a_request_that_is_sent_again_is_carried_out_once(client):
    def start(key):
        reply = client.post("/api/games", json={"map": "mill-crossing"}, headers={KEY: key})
        return reply.status_code, reply.json["name"]

    first = start("a")
    assert start("a") == first
    assert start("b") != first
    assert len(client.get("/api/games").json) == 2


def test_a_failed_request_can_be_tried_again(client):
    assert client.post("/api/games", json={"map": "?"}, headers={KEY: "a"}).status_code == 400
    again = client.post("/api/games", json={"map": "mill-crossing"}, headers={KEY: "a"})
    assert again.status_code == 201
