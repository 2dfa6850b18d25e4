// Copyright 2026 syzkaller project authors. All rights reserved.
// Use of this source code is governed by Apache 2 LICENSE that can be found in the LICENSE file.

package llm

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
)

// transport limits the size of responses, and follows no redirect, which could take the key elsewhere.
type transport struct{}

var errRedirected = errors.New("the server sends the request elsewhere")

func (transport) Do(req *http.Request) (*http.Response, error) {
	const maxBody = 16 << 20
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return errRedirected }}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(http.MaxBytesReader(nil, resp.Body, maxBody))
	if err != nil {
		return nil, err
	}
	// Proxies pass on the errors of the server behind them with a status of success.
	var body struct{ Error, Choices any }
	if resp.StatusCode == http.StatusOK && json.Unmarshal(data, &body) == nil && body.Error != nil && body.Choices == nil {
		resp.StatusCode = http.StatusBadGateway
	}
	whole := *resp
	whole.Body = io.NopCloser(bytes.NewReader(data))
	return &whole, nil
}
