// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package manager

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

func (c Client) send(ctx context.Context, method, path, body string) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(string(c), "/")+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Close = true // A restart ends all connections.
	// A POST may have to wait until a hung guest has been noticed and replaced, and a corpus may be large.
	client := &http.Client{Timeout: time.Minute}
	if method == http.MethodPost || path == "/corpus.db" || path == "/rawcover" {
		client.Timeout = time.Hour
	}
	return client.Do(req)
}

// download gets one of syzkaller's own pages.
func (c Client) download(ctx context.Context, path string) (io.ReadCloser, error) {
	resp, err := c.send(ctx, http.MethodGet, path, "")
	if err != nil {
		return nil, err
	} else if resp.StatusCode != http.StatusOK {
		resp.Body.Close()
		return nil, &Refusal{resp.StatusCode, "nothing at " + path, true}
	}
	return resp.Body, nil
}

func request[T any](ctx context.Context, c Client, method, path, body string) (*T, error) {
	resp, err := c.send(ctx, method, path, body)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, err
	}
	return decode[T](resp.StatusCode, path, data)
}

func decode[T any](code int, path string, data []byte) (*T, error) {
	var head struct {
		Version int
		Error   string
		Refused struct{ Error string }
	}
	switch {
	case json.Unmarshal(data, &head) != nil || head.Version == 0:
		return nil, &Refusal{code, "no JSON at " + path, true}
	case head.Version > apiVersion:
		return nil, &Refusal{code, fmt.Sprintf("version %v of its API; upgrade syz-kgpt", head.Version), false}
	case code >= http.StatusBadRequest:
		return nil, &Refusal{code, head.Error + head.Refused.Error, false}
	}
	reply := new(T)
	return reply, json.Unmarshal(data, reply)
}

// Page gives the text of one of syzkaller's own pages.
func (c Client) Page(ctx context.Context, path string) (string, error) {
	body, err := c.download(ctx, path)
	if err != nil {
		return "", err
	}
	defer body.Close()
	data, err := io.ReadAll(body)
	return string(data), err
}
